// The one list of formats, which the editor, the terminal and the command line all use.
import { LifeError } from '../errors';
import { oneOf } from '../phrases';
import type { Format, Reading } from './format';
import { withoutGzipExtension } from './gzip';
import { MACROCELL } from './macrocell';
import { RLE } from './rle';
import { WORLD_FILE } from './world-file';

/** Text is read by the first that recognises it. */
export const FORMATS: readonly Format[] = [WORLD_FILE, MACROCELL, RLE];

/** Reads any format, told apart by content. A name only helps to explain text that is in none. */
export function readWorld(text: string, fileName = ''): Reading {
  const format = FORMATS.find((candidate) => candidate.recognises(text)) ?? formatNamedBy(fileName);
  if (format) return format.read(text);
  throw new LifeError(`this is not a world or pattern in a known format (${oneOf(FORMATS.map(({ title }) => title))})`);
}

export function formatNamedBy(fileName: string): Format | undefined {
  const name = withoutGzipExtension(fileName).toLowerCase();
  return FORMATS.find(({ extensions }) => extensions.some((extension) => name.endsWith(extension)));
}
