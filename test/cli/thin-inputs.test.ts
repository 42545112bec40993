// Files in which a few bytes stand for a tile, a row or a branch of the tree. test/slow has more of them.
import { expect, it } from 'vitest';
import { readThinInput } from './thin-input';

it.each([
  ['cells billions of rows apart', () => 'o4000000000$'.repeat(100_000), 100_000],
  [
    'a row of fifteen million numbers',
    () => `{"cells":[[${'0,'.repeat(15e6)}1]]}`,
    'the file has more items in a list than the limit of 4,194,304',
  ],
  [
    'ten million empty rows',
    () => `{"edges":"unbounded","cells":[${'"",'.repeat(1e7)}"O"]}`,
    'the file has more items in a list than the limit of 4,194,304',
  ],
  [
    'a cell in each of too many tiles',
    () => 'o64$'.repeat(2 ** 20 + 1),
    'the pattern is too large: it covers more than the limit of 1,048,576 squares of 64 × 64 cells',
  ],
])('takes little memory over %s', async (_, text, result) => {
  expect(await readThinInput(text())).toBe(result);
});
