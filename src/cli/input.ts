import { createReadStream } from 'node:fs';
import { LifeError, cite, type Remedy } from '../engine/errors';
import { growingTo } from '../engine/formats/growing';
import { readWorld } from '../engine/formats/read';
import { decodeText } from '../engine/formats/text';
import { MAX_FILE_BYTES, TooLargeToRead } from '../engine/limits';
import { oneOf } from '../engine/phrases';
import { applyTextEdits } from '../engine/spans';
import { WouldCutCells, changeSettings } from '../engine/world/settings';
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
    for (const used = new Set<string>(); ;) {
      try {
        const { world, warnings } = readWorld(text, name);
        for (const warning of warnings) warn(cite(name, text, warning));
        return changeSettings(world, options);
      } catch (error) {
        // A flag overrides the file, so what is wrong with the setting that it replaces is no error.
        const remedies = error instanceof LifeError ? error.remedies : [];
        const remedy = remedies.find((offered) => isAskedFor(offered, options) && !used.has(offered.title));
        if (!remedy) throw error;
        used.add(remedy.title);
        text = applyTextEdits(text, remedy.edits);
      }
    }
  } catch (error) {
    throw error instanceof LifeError ? new LifeError(cite(name, text, error) + hintFor(error)) : error;
  }
}

function isAskedFor({ setting }: Remedy, options: WorldOptions): boolean {
  if (!setting || options[setting.key] === undefined) return false;
  return setting.key !== 'edges' || (setting.value === 'unbounded') === (options.edges === 'unbounded');
}

/** The flags that would get round a refusal. */
function hintFor(error: LifeError): string {
  const size = error instanceof WouldCutCells && error.needed ? [growingTo(error.needed)] : [];
  const flags = [...error.remedies, ...size].flatMap(({ setting }) =>
    setting ? `--${setting.key} ${setting.value}` : [],
  );
  return flags.length > 0 ? ` (to go on, add ${oneOf(flags)})` : '';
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
