// Golly's macrocell files: a quadtree, with each different square written once.
import { LifeError, at, type Span } from '../../errors';
import { contains } from '../../geometry';
import { MAX_GENERATION, checkRange } from '../../limits';
import { dimensions } from '../../phrases';
import { hasColours } from '../../rules/rule';
import { areaOf, type World } from '../../world/world';
import { readComments, writeComments } from '../comments';
import type { Format, Reading, Writing } from '../format';
import { gollyOrigin, parseGollyRule, writeGollyRule } from '../golly-rule';
import { HISTORY_STATES, isLifeHistory, marksDropped, withoutHistory } from '../life-history';
import { checkWritable, linesOf, spanOf, type Excerpt } from '../text';
import { TWO_STATES, decodeMacrocell } from './decode';
import { encodeMacrocell } from './encode';

const SIGNATURE = '[M2]';

export const MACROCELL: Format = {
  id: 'mc',
  title: 'Macrocell',
  extensions: ['.mc'],
  recognises: (text) => /^\s*\[M2\]/.test(text),
  read,
  write,
};

function read(text: string): Reading {
  const [first] = linesOf(text);
  if (!first?.text.startsWith(SIGNATURE)) {
    throw new LifeError(`a macrocell file starts with "${SIGNATURE}"`, first && spanOf(first));
  }
  const { notation, ruleSpan, generation, comments } = readHashLines(text);
  const { rule, space } = at(ruleSpan, () => parseGollyRule(withoutHistory(notation)));
  if (hasColours(rule))
    throw new LifeError(`${rule.id} is not supported in a macrocell, which has no colours`, ruleSpan);

  const marked = isLifeHistory(notation);
  const body = nodeLines(text, first);
  const { cells, highestState } = decodeMacrocell(body, marked ? HISTORY_STATES : TWO_STATES, gollyOrigin(space));
  const area = areaOf(space);
  if (area && cells.bounds && !contains(area, cells.bounds)) {
    const message = `the pattern, which is ${dimensions(cells.bounds)}, reaches outside its ${dimensions(area)} grid`;
    throw new LifeError(message, ruleSpan);
  }
  const world = { ...readComments(comments), rule, space, generation, seed: 0, cells };
  return { world, warnings: marked ? [marksDropped(highestState === HISTORY_STATES.length - 1, ruleSpan)] : [] };
}

interface Preamble {
  notation: string;
  ruleSpan?: Span;
  generation: number;
  readonly comments: string[];
}

function readHashLines(text: string): Preamble {
  const preamble: Preamble = { notation: '', generation: 0, comments: [] };
  for (const line of linesOf(text)) {
    if (!line.text.startsWith('#')) continue;
    const value = line.text.slice(2).trim();
    if (line.text.startsWith('#R')) {
      preamble.notation = value;
      preamble.ruleSpan = spanOf(line);
    } else if (line.text.startsWith('#G')) {
      const generation = /^\d+$/.test(value) ? Number(value) : NaN;
      preamble.generation = at(spanOf(line), () => checkRange('the generation', generation, 0, MAX_GENERATION));
    } else if (line.text.startsWith('#FRAME')) {
      throw new LifeError("Golly's timelines are not supported; save a single generation", spanOf(line));
    } else preamble.comments.push(line.text);
  }
  return preamble;
}

function* nodeLines(text: string, signature: Excerpt): Generator<Excerpt> {
  for (const line of linesOf(text)) if (line.offset > signature.offset && !line.text.startsWith('#')) yield line;
}

function write(world: World): Writing {
  if (hasColours(world.rule)) {
    throw new LifeError(`a macrocell cannot hold the colours of ${world.rule.id}; use json or rle`);
  }
  const lines = [
    `${SIGNATURE} (life)`,
    `#R ${writeGollyRule(world)}`,
    ...(world.generation ? [`#G ${world.generation}`] : []),
    ...writeComments(world),
  ].concat(encodeMacrocell(world.cells, gollyOrigin(world.space)));
  const warnings = world.seed ? [`a macrocell cannot hold the seed, ${world.seed}`] : [];
  return { text: checkWritable(`${lines.join('\n')}\n`), warnings };
}
