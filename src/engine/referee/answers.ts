// Reading what a program has printed.
import { LifeError } from '../errors';
import { DOJO } from '../formats/matrix/dojo';
import type { Reading } from '../formats/format';
import { contains, grown, rectOf, type Size } from '../geometry';
import { counted, quoted } from '../phrases';
import { lineAt } from '../spans';
import { holds } from '../topology/areas';
import { hasSize } from '../topology/edges';
import { areaOf } from '../topology/space';
import type { World } from '../world/world';
import type { Terms } from './terms';

const FAR = 64;

/** The generation after `input`, as the program has it. Whatever is not that is refused with the cause. */
export function readAnswer({ format, rule, edges }: Terms, input: World, text: string): World {
  // A list of places may be empty.
  if (!/\S/.test(text) && hasSize(edges)) throw new LifeError('it printed nothing');
  const { world, statedBox } = readStrictly(text, () => {
    if (format === DOJO) checkDojo(text);
    return format.read(text, (name) => (name === rule.id ? rule.source : undefined));
  });

  const [area, given] = [areaOf(input.space), areaOf(world.space) ?? statedBox];
  if (area && given && (given.width !== area.width || given.height !== area.height)) {
    throw new LifeError(`the answer has ${shapeOf(given)}, and should have ${shapeOf(area)}`);
  }
  const { cells } = world;
  if (cells.bounds && !holds(input.space, cells.bounds)) throw new LifeError('it has cells outside the world');
  // Along an endless axis nothing else limits an answer, which then has to be compared and drawn.
  const reach = grown(input.cells.bounds ?? rectOf({ width: 1, height: 1 }), rule.neighbourhood.radius + FAR);
  if (!area && cells.bounds && !contains(reach, cells.bounds))
    throw new LifeError('it has cells far from any in the input');
  if (cells.census.length >= rule.states.length) throw new LifeError(`it has states that ${rule.title} does not`);
  return { ...input, generation: input.generation + 1, cells };
}

/** A reader warns when it has had to guess, and a referee does not guess. */
function readStrictly(text: string, read: () => Reading): Reading {
  try {
    const reading = read();
    const [warning] = reading.warnings;
    if (warning) throw new LifeError(warning.message, warning.span);
    return reading;
  } catch (error) {
    if (!(error instanceof LifeError) || !error.span) throw error;
    throw new LifeError(`on line ${lineAt(text, error.span.offset)}, ${error.message}`);
  }
}

/** The format's reader takes any two symbols, and a size either way round. The kata does not. */
function checkDojo(text: string): void {
  const lines = text.split('\n').flatMap((line, at) => (/\S/.test(line) ? { text: line.trim(), number: at + 1 } : []));
  if (/^Generation\s*\d+\s*:?$/i.test(lines[0]?.text ?? '')) lines.shift();
  const [size, height, width] = /^([1-9]\d*)\s+([1-9]\d*)$/.exec(lines[0]?.text ?? '') ?? [];
  if (size) lines.shift();
  const stray = lines.find((line) => !/^[.*]+$/.test(line.text));
  if (stray) throw new LifeError(`line ${stray.number} is ${quoted(stray.text)}, which is not a row of "." and "*"`);

  const shape = { width: lines[0]?.text.length ?? 0, height: lines.length };
  if (size && (Number(width) !== shape.width || Number(height) !== shape.height)) {
    throw new LifeError(
      `the line ${quoted(size)} should give the rows and then the columns, but ${shapeOf(shape)} follow`,
    );
  }
}

function shapeOf({ width, height }: Size): string {
  return `${counted(height, 'row')} and ${counted(width, 'column')}`;
}
