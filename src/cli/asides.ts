// A file may hold more than its world, such as comments. Writing a later world over it must not drop them unseen.
import { stat } from 'node:fs/promises';
import {
  KATA,
  applyTextEdits,
  describeSpareTables,
  editInPlace,
  oneOf,
  unlessRefused,
  type World,
  type Writer,
  type Writing,
} from '../engine';
import { readText, type LoadedInput } from './input';
import { STANDARD_STREAM } from './streams';

/**
 * What to write to `output`: `afresh`, unless that would replace the input and lose part of it. Then it is the input's
 * own text, edited as the editor would edit it, or failing that `afresh` with a warning.
 */
export async function sparingAsides(
  input: LoadedInput,
  output: string,
  world: World,
  format: Writer,
  afresh: Writing,
): Promise<Writing> {
  const { asides = [] } = input.source;
  const spare = describeSpareTables(input.source, world.rule);
  const warnings = spare ? [...afresh.warnings, spare] : afresh.warnings;
  if ((asides.length === 0 && !spare) || !(await holds(output, input.original))) return { ...afresh, warnings };
  // An edit would turn a kata file into a world file.
  const text = input.source.format.id === format.id && format !== KATA ? edited(input, world) : undefined;
  if (text !== undefined) return { ...afresh, text };
  const losses = asides.length > 0 ? [`${output} loses ${oneOf(asides, 'and')}`] : [];
  return { ...afresh, warnings: [...warnings, ...losses] };
}

/** Comparing texts, not paths, finds the input behind a link or on standard input too. */
async function holds(path: string, text: string): Promise<boolean> {
  try {
    return path !== STANDARD_STREAM && (await stat(path)).isFile() && (await readText(path)) === text;
  } catch {
    return false;
  }
}

function edited({ text, source }: LoadedInput, world: World): string | undefined {
  return unlessRefused(() => applyTextEdits(text, editInPlace(source, world)));
}
