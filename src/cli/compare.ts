import {
  counted,
  grouped,
  hasManyStates,
  mismatchAnywhere,
  mismatchOf,
  plainOf,
  printable,
  type Mismatch,
  type World,
} from '../engine';
import { later, type RunOptions } from './commands';
import { loadWorld, nameOf } from './input';
import { WrongCall } from './options';
import { DIFFERENT, STANDARD_STREAM, print, warn } from './streams';

/** The flags that reshape a world apply to A alone, so that B is held to what `life run A` would write. */
export async function compare(a: string, b: string, options: RunOptions & { readonly anywhere?: true }): Promise<void> {
  if (a === STANDARD_STREAM && b === STANDARD_STREAM) throw new WrongCall('error: only one file can be standard input');
  const { generations, anywhere, rule, rules, memory } = options;
  const start = await loadWorld(a, options);
  const actual = await loadWorld(b, { rule, rules, memory });
  const expected = later(start, options);

  const mismatch = (anywhere ? mismatchAnywhere : mismatchOf)(expected, actual);
  const model = nameOf(a) + (generations ? ` after ${counted(generations, 'generation')}` : '');
  if (mismatch.count === 0n) {
    warnIfStatesAreUnseen(expected, actual);
    return print(`${printable(`${nameOf(b)} has the cells of ${model}.`)}\n`);
  }
  process.exitCode = DIFFERENT;
  const isMoved = !anywhere && expected.cells.population === actual.cells.population;
  const lines = [
    `${nameOf(b)} differs from ${model} in ${counted(mismatch.count, 'cell')}.`,
    ...listed(mismatch),
    ...(anywhere ? ["Places are counted from the top-left corner of each pattern's live cells."] : []),
    ...(isMoved && mismatchAnywhere(expected, actual).count === 0n
      ? ['It is the same pattern in another place, which --anywhere accepts.']
      : []),
  ];
  return print(`${lines.map(printable).join('\n')}\n`);
}

function listed({ count, first }: Mismatch): string[] {
  const rest = count - BigInt(first.length);
  return [
    ...first.map(({ x, y, expected, actual }) => `  (${x}, ${y}) is ${actual}, and should be ${expected}`),
    ...(rest > 0n ? [`  and ${grouped(rest)} more`] : []),
  ];
}

function warnIfStatesAreUnseen(...worlds: World[]): void {
  const rules = worlds.map(({ rule }) => plainOf(rule));
  const [many, other] = rules.filter(hasManyStates);
  if (many && !other) warn(`only one of the two has the states of ${many.title}, so the other may not tell them apart`);
}
