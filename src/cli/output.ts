import { join } from 'node:path';
import {
  KATA,
  LifeError,
  WORLD_FILE,
  encodeText,
  exportWorld,
  formatNamedBy,
  isWorldFileName,
  numberedName,
  withoutGzipExtension,
  writeWorldFile,
  type World,
  type Writer,
} from '../engine';
import { WRITERS } from '../library/operations';
import { sparingAsides } from './asides';
import { createFile, replaceFile } from './files';
import type { LoadedInput } from './input';
import type { OutputOptions } from './options';
import { STANDARD_STREAM, codeOf, print, reasonOf, warn } from './streams';

const IMAGE_NAME = /\.(?:a?png|svg|gif|jpe?g|webp|avif|bmp|tiff?|ico|pdf)$/i;

/** `input` is what the world was made from, if anything. */
export async function outputWorld(world: World, options: OutputOptions, input?: LoadedInput): Promise<void> {
  const { output = STANDARD_STREAM, to } = options;
  const format = to ?? formatNamedBy(output, WRITERS) ?? WORLD_FILE;
  const afresh = exportWorld(world, format);
  const { text, warnings } = input ? await sparingAsides(input, output, world, format, afresh) : afresh;
  for (const warning of [...warnings, ...misnamings(output, format)]) warn(warning);
  if (output === STANDARD_STREAM) return print(text);
  return writeOutput(output, encodeText(text, output));
}

function misnamings(path: string, format: Writer): string[] {
  if (IMAGE_NAME.test(withoutGzipExtension(path))) {
    return [`${path} is named as an image, but is written as ${format.id}; "life render" makes images`];
  }
  const named = formatNamedBy(path, WRITERS);
  // Plain `.json` suits the kata's JSON too.
  const suits =
    !named ||
    named === format ||
    (format === KATA && !isWorldFileName(withoutGzipExtension(path)) && named === WORLD_FILE);
  return suits ? [] : [`${path} is named as ${named.id}, but is written as ${format.id}`];
}

export async function writeOutput(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await replaceFile(path, bytes);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Saves under the first free name of `STEM.life.json`, `STEM-2.life.json`, ..., and returns its path. */
export async function saveAsNew(world: World, folder: string, stem: string): Promise<string> {
  const bytes = Buffer.from(writeWorldFile(world));
  for (let attempt = 1; ; attempt++) {
    const path = join(folder, numberedName(stem, attempt));
    try {
      await createFile(path, bytes);
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw cannotWrite(path, error);
    }
  }
}

function cannotWrite(path: string, error: unknown): LifeError {
  return new LifeError(`cannot write ${path}: ${reasonOf(error)}`);
}
