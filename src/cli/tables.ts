// Finding a rule's table among the user's files.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LifeError, MAX_FILE_BYTES, TooLargeToRead, decodeText, type Tables } from '../engine';
import { reasonOf } from './streams';

/** Looks in a folder, in a `Rules` folder in it or above it, and then in the one that `--rules` names. */
export function tablesAround(folder: string, rules: string | undefined): Tables {
  const folders = [folder, ...upFrom(resolve(folder)).map((above) => join(above, 'Rules')), ...(rules ? [rules] : [])];
  return (name) => {
    const path = folders.map((each) => join(each, `${name}.rule`)).find(existsSync);
    try {
      if (path && statSync(path).size > MAX_FILE_BYTES) throw new TooLargeToRead();
      return path && decodeText(readFileSync(path));
    } catch (error) {
      throw new LifeError(`${path ?? name}: ${reasonOf(error)}`);
    }
  };
}

function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}
