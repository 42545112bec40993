import { expect, it } from 'vitest';
import { LIFE_106 } from '../../src/engine/formats/lif';
import { exportWorld } from '../../src/engine/formats/losses';
import { MACROCELL } from '../../src/engine/formats/macrocell';
import { RLE } from '../../src/engine/formats/rle';
import { picture } from '../support/pictures';

const pairAt = (x: number, y: number) => picture('OO', { edges: 'unbounded', origin: [x, y] });

it.each([RLE, LIFE_106])('warns when Golly would misplace $title, and not before', (format) => {
  expect(exportWorld(pairAt(2 ** 31 - 2, -(2 ** 31)), format).warnings).toEqual([]);
  for (const world of [pairAt(2 ** 31 - 1, 0), pairAt(0, -(2 ** 31) - 1)]) {
    expect(exportWorld(world, format).warnings).toEqual([expect.stringMatching(/^Golly would misplace .* use mc$/)]);
    expect(exportWorld(world, MACROCELL).warnings).toEqual([]);
  }
});

it('warns when Golly would refuse a macrocell for its rule', () => {
  const flashing = picture('O', { rule: 'B03/S23' });
  expect(exportWorld(flashing, MACROCELL).warnings).toEqual([expect.stringMatching(/^Golly would refuse .* use rle$/)]);
  expect(exportWorld(flashing, RLE).warnings).toEqual([]);
  expect(exportWorld(picture('O', { rule: 'B03/S238' }), MACROCELL).warnings).toEqual([]);
});
