// The names of world files.
import { printable } from '../phrases';
import { withoutGzipExtension } from './gzip';
import { FORMATS } from './table';
import { WORLD_FILE_EXTENSION } from './world-file';

/** `glider` for `glider.life.json`, `glider.rle` or `glider.mc.gz`. */
export function stemOf(fileName: string): string {
  const name = withoutGzipExtension(fileName);
  const known = FORMATS.flatMap(({ extensions }) => extensions).find((ending) => name.toLowerCase().endsWith(ending));
  return (known ? name.slice(0, -known.length) : name.replace(/\.[^.]*$/, '')) || 'world';
}

/** A stem that every file system takes, for a world that has a name but no file. */
export function stemFor(name: string | undefined): string {
  const words = printable(name ?? '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['world'];
  return Array.from(words.join('-')).slice(0, 50).join('');
}

/** The names to try in turn: `glider.life.json`, `glider-2.life.json`, and so on. */
export function numberedName(stem: string, attempt: number): string {
  return `${stem}${attempt > 1 ? `-${attempt}` : ''}${WORLD_FILE_EXTENSION}`;
}

export function outputStem(stem: string): string {
  return `${stem}-output`;
}
