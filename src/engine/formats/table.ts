// The one list of formats, which the editor, the terminal and the command line all use.
import { APGCODE } from './apgcode';
import type { FileKind, Format, WritableFormat, Writer } from './format';
import { withoutGzipExtension } from './gzip';
import { KATA } from './kata';
import { LIFE_105, LIFE_106 } from './lif';
import { MACROCELL } from './macrocell';
import { CSV } from './matrix/csv';
import { DOJO } from './matrix/dojo';
import { PICTURE } from './matrix/picture';
import { PRINTOUT } from './matrix/printout';
import { MCELL } from './mcell';
import { pageFormat } from './page';
import { PLAINTEXT } from './plaintext';
import { RLE } from './rle';
import { WORLD_FILE } from './world-file';

/** Text is read by the first that recognises it. */
export const FORMATS: readonly Format[] = [
  PRINTOUT,
  KATA,
  WORLD_FILE,
  MACROCELL,
  MCELL,
  APGCODE,
  DOJO,
  LIFE_106,
  CSV,
  PICTURE,
  LIFE_105,
  RLE,
  PLAINTEXT,
];

export const WRITABLE_FORMATS = FORMATS.filter((format): format is WritableFormat => 'write' in format);

/** All that `--to` and Export As offer. `viewer` gives the script that runs a web page. */
export function writersWith(viewer: () => string): Writer[] {
  return [...WRITABLE_FORMATS, pageFormat(viewer)];
}

export const EXTENSIONS = [...new Set(FORMATS.flatMap(({ extensions }) => extensions))];

export function formatNamedBy<Kind extends FileKind>(fileName: string, among: readonly Kind[]): Kind | undefined {
  const name = withoutGzipExtension(fileName).toLowerCase();
  return among.find(({ extensions }) => extensions.some((extension) => name.endsWith(extension)));
}
