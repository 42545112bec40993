import type { Format } from '../format';
import { readWorldFile } from './read';
import { writeWorldFile } from './write';

export const WORLD_FILE_EXTENSION = '.life.json';

export const WORLD_FILE: Format = {
  id: 'json',
  title: 'Life world',
  extensions: [WORLD_FILE_EXTENSION, '.json'],
  recognises: (text) => /^\s*(?:$|\{|\[(?!M2\])|\/[/*]|<{7})/.test(text),
  read: readWorldFile,
  write: (world) => ({ text: writeWorldFile(world), warnings: [] }),
};
