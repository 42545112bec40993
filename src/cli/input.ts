import { createReadStream } from 'node:fs';
import {
  LifeError,
  MAX_FILE_BYTES,
  TooLargeToRead,
  cite,
  decodeText,
  describeConversion,
  hasColours,
  oneOf,
  type World,
} from '../engine';
import type { WorldOptions } from './options';
import { Refusal, flagsThatWork, readWithFlags, type Input } from './overrides';
import { STANDARD_STREAM, reasonOf, warn } from './streams';

export interface LoadedInput extends Input {
  /** The text as the file has it. `text` differs from it where a flag has replaced a setting that was refused. */
  readonly original: string;
}

/** What messages call a file. */
export function nameOf(path: string): string {
  return path === STANDARD_STREAM ? 'standard input' : path;
}

/** The world in a file, with the flags applied. Warnings go to standard error. */
export async function loadWorld(path: string, options: WorldOptions): Promise<World> {
  return (await loadInput(path, options)).world;
}

/** As `loadWorld`, with the text that the world came from. */
export async function loadInput(path: string, options: WorldOptions): Promise<LoadedInput> {
  const name = nameOf(path);
  const original = await readText(path).catch((error: unknown) => {
    throw new LifeError(`${name}: ${reasonOf(error)}`);
  });
  const input = readWithFlags(original, name, options);
  if (input instanceof Refusal) {
    const flags = flagsThatWork(input, original, name, options);
    const hint = flags.length > 0 ? ` (to go on, add ${oneOf(flags)})` : '';
    throw new LifeError(cite(name, input.text, input.error) + hint);
  }
  for (const warning of input.source.warnings) warn(cite(name, input.text, warning));
  const { world } = input.source;
  // Leaving a colour mode is the usual way to drop its colours, and needs no word.
  const conversion = !hasColours(world.rule) && describeConversion(world, input.world.rule);
  if (conversion) warn(`${name}: ${conversion}`);
  return { ...input, original };
}

/** Reads as a stream, since a pipe or a device has no size to check beforehand. */
export async function readText(path: string): Promise<string> {
  const stream: AsyncIterable<Uint8Array> = path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  const chunks: Uint8Array[] = [];
  let total = 0;
  for await (const chunk of stream) {
    total += chunk.length;
    if (total > MAX_FILE_BYTES) throw new TooLargeToRead();
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}
