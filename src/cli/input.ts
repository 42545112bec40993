import { createReadStream } from 'node:fs';
import { LifeError, cite } from '../engine/errors';
import { readWorld } from '../engine/formats/table';
import { decodeText } from '../engine/formats/text';
import { MAX_FILE_BYTES, TooLargeToRead } from '../engine/limits';
import { changeSettings } from '../engine/world/settings';
import type { World } from '../engine/world/world';
import { reasonOf, warn } from './messages';
import type { WorldOptions } from './options';

export const STANDARD_STREAM = '-';

/** The world in a file, with the flags applied. Warnings go to standard error. */
export async function loadWorld(path: string, options: WorldOptions): Promise<World> {
  const name = path === STANDARD_STREAM ? 'standard input' : path;
  let text = '';
  try {
    text = decodeText(await readBytes(path));
    const { world, warnings } = readWorld(text, name);
    for (const warning of warnings) warn(cite(name, text, warning));
    return changeSettings(world, options);
  } catch (error) {
    throw error instanceof LifeError ? new LifeError(cite(name, text, error)) : error;
  }
}

/** Reads as a stream, since a pipe or a device has no size to check beforehand. */
async function readBytes(path: string): Promise<Uint8Array> {
  const stream: AsyncIterable<Uint8Array> = path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  const chunks: Uint8Array[] = [];
  let total = 0;
  try {
    for await (const chunk of stream) {
      total += chunk.length;
      if (total > MAX_FILE_BYTES) throw new TooLargeToRead();
      chunks.push(chunk);
    }
  } catch (error) {
    throw new LifeError(reasonOf(error));
  }
  return Buffer.concat(chunks);
}
