import { access, constants, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomically from 'write-file-atomic';
import { LifeError } from '../engine/errors';
import { exportWorld } from '../engine/formats/losses';
import { numberedName } from '../engine/formats/names';
import { WRITABLE_FORMATS, formatNamedBy } from '../engine/formats/table';
import { encodeText } from '../engine/formats/text';
import { WORLD_FILE } from '../engine/formats/world-file';
import { writeWorldFile } from '../engine/formats/world-file/write';
import type { World } from '../engine/world/world';
import { STANDARD_STREAM } from './input';
import { codeOf, reasonOf, warn } from './messages';
import type { OutputOptions } from './options';

export async function outputWorld(world: World, { output = STANDARD_STREAM, to }: OutputOptions): Promise<void> {
  const { text, warnings } = exportWorld(world, to ?? formatNamedBy(output, WRITABLE_FORMATS) ?? WORLD_FILE);
  for (const warning of warnings) warn(warning);
  if (output === STANDARD_STREAM) return print(text);
  return writeOutput(output, encodeText(text, output));
}

export function writeOutput(path: string, bytes: Uint8Array): Promise<void> {
  return writing(path, () => replaceFile(path, Buffer.from(bytes)));
}

/** Resolves when the text has been taken, so that a slow reader slows the writer. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/** Saves under the first free name of `STEM.life.json`, `STEM-2.life.json`, ..., and returns its path. */
export async function saveAsNew(world: World, folder: string, stem: string): Promise<string> {
  const text = writeWorldFile(world);
  for (let attempt = 1; ; attempt++) {
    const path = join(folder, numberedName(stem, attempt));
    if (await writing(path, () => createFile(path, text))) return path;
  }
}

/** Returns false if the name is taken. */
async function createFile(path: string, text: string): Promise<boolean> {
  try {
    await writeFile(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Whatever happens, the file is then either the old one or the new one. */
async function replaceFile(path: string, contents: Buffer): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A rename would replace a device or a pipe with a file, and would ignore a file's being read-only.
  if (existing && !existing.isFile()) return writeFile(path, contents);
  if (existing) await access(path, constants.W_OK);
  return writeFileAtomically(path, contents);
}

async function writing<T>(path: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    throw new LifeError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}
