// Worlds as version 1 saves them, each with its cells 100 generations on. Never change these files: add others.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readWorld } from '../../src/engine/formats/read';
import { after, liveCells } from '../support/pictures';

const FOLDER = 'test/formats/version-1';
const names = readdirSync(FOLDER).filter((name) => name.endsWith('.life.json'));

it.each(names)('opens %s whole, and runs it to the same cells', (name) => {
  const { world, warnings } = readWorld(readFileSync(`${FOLDER}/${name}`, 'utf8'), name);
  const { cells, rule, ...settings } = after(100, world);
  const expected = JSON.parse(readFileSync(`${FOLDER}/${name.replace('.life.json', '.later.json')}`, 'utf8'));
  expect({ ...settings, rule: rule.id, cells: liveCells(cells).join(), warnings }).toEqual({
    ...expected,
    warnings: [],
  });
});
