// A file that is written over with its own later world.
import { expect, it } from 'vitest';
import { folderWith, life } from './command';

const noted = (generation: number, rows: string) => `// My blinker
{
  "$schema": "world.schema.json",
  "edges": "dead", /* for now */
  "generation": ${generation},
  "cells": [${rows}]
}
`;
const FLAT = noted(0, '"...", "OOO", "..."');

it('keeps its comments, other keys and layout', async () => {
  const { path, contents } = folderWith({ 'c.life.json': FLAT });
  expect(await life(path, 'run c.life.json -g 3 -o ./c.life.json')).toMatchObject({ status: 0, stderr: '' });
  expect(contents()).toEqual({ 'c.life.json': noted(3, '".O.", ".O.", ".O."') });
});

it('keeps the text after an RLE pattern', async () => {
  const { path, contents } = folderWith({ 'c.rle': 'x = 3, y = 1\n3o!\nFound in 1970.\n' });
  await life(path, 'run c.rle -g 1 -o c.rle');
  expect(contents()['c.rle']).toBe('#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 3\no$o$o!\nFound in 1970.\n');
});

it('is warned of what it loses, if it cannot be edited so', async () => {
  const { path } = folderWith({ c: FLAT });
  expect(await life(path, 'convert c --to rle -o c')).toMatchObject({
    status: 0,
    stderr: 'life: warning: c loses its comments and its other keys\n',
  });
});

it('takes the standard form if it has nothing to lose, as does any other output', async () => {
  const { path, contents } = folderWith({
    'c.life.json': FLAT,
    'd.life.json': '{"edges": "dead", "cells": ["...", "OOO", ""]}',
  });
  const { stdout } = await life(path, 'convert c.life.json');
  await life(path, 'convert d.life.json -o d.life.json');
  await life(path, 'convert c.life.json -o e.life.json');
  expect(contents()).toEqual({ 'c.life.json': FLAT, 'd.life.json': stdout, 'e.life.json': stdout });
});
