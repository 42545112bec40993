import { expect, it } from 'vitest';
import { readWorld } from '../../src/engine/formats/read';
import { GLIDER_CELLS, refusal } from '../support/pictures';
import { painted, reading } from '../support/readings';

const [HEADER, BODY] = ['x = 3, y = 3, rule = B3/S23', 'bo$2bo$3o!'];

const POSTS = [
  `[[ ZOOM 8 ]]\n${HEADER}\n${BODY}`,
  `Here: ${HEADER}\n${BODY}`,
  `but look at this\n${HEADER}\n${BODY}`,
  `see [code]${HEADER}\n${BODY}[/code] ok`,
  `Try this glider:\n${BODY}\n`,
  `Hi,\nI found this on day 2\nbo$2b\no$3o!\nThanks`,
  `Is \`${BODY}\` a glider?`,
];

it.each(POSTS)('finds the RLE in %j', (text) => {
  expect(reading(text)).toMatchObject({ cells: GLIDER_CELLS, warnings: ['the text before the pattern is ignored'] });
});

it.each(POSTS)('keeps the prose of %j while painting', (text) => {
  const after = painted(text, ['0 0']);
  expect(reading(after).cells).toEqual(['0 0', ...GLIDER_CELLS]);
  expect(after.match(/[a-z]{3,}/gi)).toEqual(expect.arrayContaining(text.match(/[a-z]{3,}/gi) ?? []));
});

it.each([
  'My glider:\n.O.\n..O\nOOO\n',
  '.O.\n..O\nOOO\n\nNice, is it not?',
  'Look:\n```\n-#-\n--#\n###\n```\nThanks,\nAnn',
  'see [code].O.\n..O\nOOO[/code] ok',
  'The input is\n3 3\n.*.\n..*\n***',
  'I saved this:\n```json\n{"cells": [".O", "..O", "OOO"]}\n```',
])('finds the pattern in %j', (text) => {
  expect(reading(text)).toMatchObject({ cells: GLIDER_CELLS, warnings: ['the text around the pattern is ignored'] });
  expect(() => painted(text, ['0 0'])).toThrow('not edited in place');
});

it.each([
  'Look: .O.\n..O\nOOO',
  '.O.\nand then\n..O\nOOO',
  '.O.\n..O\n.OQR',
  'Look:\nx = 3; y = 3; rule = B36/S23\nbo$2bo$3o!',
  'It costs 20$!',
  '1 2\nNaN 3\n4 5',
  'x,y\nNaN,0\n2,1',
  'NaN,1,0\n0,0,1\n1,1,1',
  'TRUE,error,TRUE\nTRUE,FALSE,TRUE\nTRUE,FALSE,TRUE',
])('does not read a part of %j', (text) => {
  expect(refusal(text)).toMatch(/^\d: /);
});

it.each([
  [`${HEADER}${BODY}`, 'conway'],
  ['x = 3, y = 3, rule = B36/S233o$o$bo!', 'B36/S23'],
  ['x = 9, y = 2, rule = B3/S23bo$9o!', 'conway'],
])('parts the rule from the cells in %j', (text, id) => {
  const { world, warnings } = readWorld(text);
  expect([world.rule.id, warnings[0].message]).toEqual([id, expect.stringContaining('the rule runs into the cells')]);
});

it('refuses a rule that could end in two places', () => {
  expect(refusal('x = 9, y = 2, rule = B37/S12bo$9o!')).toContain('start a new line after it');
});

it.each([
  ['x = 3, y = 3\nbo$2b!o$3o!', 'the cells after this "!" are ignored'],
  [`#CXRLE Pos=1,2e3\n${BODY}`, 'the position is not two whole numbers, and is taken as 1,2'],
])('warns of %j', (text, warning) => expect(reading(text).warnings).toEqual([warning]));

it('takes the letters after "o" as alive, as Golly does', () => {
  expect(reading('x = 3, y = 3\nbp$2bw$3o!').cells).toEqual(GLIDER_CELLS);
});

it.each([
  ['#B ship\n#P\n.*.\n#E\n#I :ship 20 0 0 1 0', "5: Xlife's includes are not supported"],
  ['P4\n8 3\n@ à', 'Netpbm bitmap'],
])('refuses %j by name', (text, message) => expect(refusal(text)).toContain(message));

it.each(['Notes\n***\nMore notes follow\n', 'My list\n* \n* \n'])('does not take the stars of %j for cells', (text) => {
  expect(refusal(text)).toContain('not a world or pattern');
});
