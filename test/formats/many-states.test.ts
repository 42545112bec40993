import { expect, it } from 'vitest';
import { withRuns } from '../../src/engine/cells/runs';
import { Cells } from '../../src/engine/cells/cells';
import { alphabetOf, decodeRle } from '../../src/engine/formats/rle/decode';
import { encodeRle } from '../../src/engine/formats/rle/encode';
import { withSymbols } from '../../src/engine/rules/states';
import { CONWAY } from '../../src/engine/rules/two-state';

it('writes each of 256 states, and reads it back', () => {
  const states = withSymbols(Array.from({ length: 256 }, (_, state) => ({ name: `s${state}`, colour: '#808080' })));
  const [rule, corner] = [
    { ...CONWAY, states },
    { x: 0, y: 0 },
  ];
  const cells = withRuns(
    Cells.none,
    states.map((_, state) => ({ x: 2 * state, y: 0, length: 1 + (state % 2), state })),
  );
  const lines = encodeRle(cells, rule, corner, 70);
  expect(lines.filter((line) => line.length > 70 || /[\dp-y]$/.test(line))).toEqual([]);
  expect(lines.join('')).toMatch(/^2\.2AB\.2C.*X\.2pApB.*2yO!$/);
  const read = decodeRle(
    lines.map((text) => ({ text, offset: 0 })),
    alphabetOf(rule),
    corner,
  );
  expect(read.cells.equals(cells)).toBe(true);
});
