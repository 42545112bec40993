import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loopOf } from '../../src/engine/images/loop';
import { renderAnimation, renderStill } from '../../src/engine/images/render';
import { styleOf } from '../../src/engine/images/sizing';
import { newWorld } from '../../src/engine/world/new-world';
import { anyRule, boundedWorld } from '../support/arbitraries';
import { DARK, gifFrames, pngPixels, svgPixels } from '../support/images';
import { finish } from '../../src/engine/jobs';
import { after, blockField, draw, picture } from '../support/pictures';

const PLAIN = { cellSize: 1, hasGrid: false, theme: 'light' };
const looped = (world) => gifFrames(finish(renderAnimation(world, finish(loopOf(world, PLAIN, 100)), PLAIN, 100)));

function enlarged(rows: string[], { cellSize, hasGrid }) {
  const [width, height] = [rows[0].length * cellSize + hasGrid, rows.length * cellSize + hasGrid];
  const at = (x: number, y: number) =>
    hasGrid && (x % cellSize === 0 || y % cellSize === 0)
      ? '+'
      : rows[Math.floor(y / cellSize)][Math.floor(x / cellSize)];
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)).join(''));
}

it('draws every cell, in each format and look', () => {
  const looks = fc
    .record({ cellSize: fc.constantFrom(1, 3, 4), hasGrid: fc.boolean(), theme: fc.constantFrom('light', 'dark') })
    .filter(({ cellSize, hasGrid }) => cellSize > 1 || !hasGrid);
  fc.assert(
    fc.property(boundedWorld(anyRule, fc.constantFrom(1, 2, 7, 65)), looks, (world, look) => {
      const symbols = look.theme === 'dark' ? DARK : undefined;
      const frames = [world, after(1, world)].map((shown) => enlarged(draw(shown), look));
      expect(pngPixels(renderStill(world, 'png', look), symbols)).toEqual(frames[0]);
      expect(svgPixels(renderStill(world, 'svg', look), symbols)).toEqual(frames[0]);
      expect(gifFrames(finish(renderAnimation(world, { period: 2, dx: 0, dy: 0 }, look, 100)), symbols)).toEqual(
        frames,
      );
    }),
    { numRuns: 30 },
  );
});

it('frames an unbounded pattern wherever it is, with room for all its phases', () => {
  const blinker = picture('OOO', { edges: 'unbounded', origin: [-(2 ** 40), 63] });
  expect(pngPixels(renderStill(blinker, 'png', PLAIN))).toEqual(['.....', '.OOO.', '.....']);
  expect(looped(blinker).map((rows) => rows.join(' '))).toEqual([
    '..... ..... .OOO. ..... .....',
    '..... ..O.. ..O.. ..O.. .....',
  ]);
});

it('loops a spaceship: moving with it on the plane, and all the way round a torus', () => {
  const glider = picture('.O. ..O OOO', { edges: 'unbounded' });
  const twice = gifFrames(finish(renderAnimation(glider, { period: 8, dx: 2, dy: 2 }, PLAIN, 100)));
  expect([...looped(glider), ...looped(glider)]).toEqual(twice);
  const onTorus = picture('.O. ..O OOO', { width: 6, height: 9 });
  expect(looped(onTorus)).toEqual(Array.from({ length: 72 }, (_, generations) => draw(after(generations, onTorus))));
});

it('finds no loop in a world that does not come back', () => {
  expect(finish(loopOf(picture('.OO OO. .O.', { edges: 'unbounded' }), PLAIN, 100))).toBeUndefined();
});

it('makes the cells smaller to fit a long loop, and gives the loop up if they cannot be', () => {
  const world = picture('.O ..O OOO', { width: 256, height: 256 });
  expect(finish(loopOf(world, { theme: 'light' }, 100)).period).toBe(1024);
  expect(styleOf(world, { theme: 'light' }, 'gif', 1024).cellSize).toBe(2);
  expect(finish(loopOf(world, { theme: 'light', cellSize: 3 }, 100))).toBeUndefined();
});

it('refuses what is too large before it starts', () => {
  const blank = (side: number) => newWorld({ size: { width: side, height: side } });
  expect(() => renderStill(blank(8193), 'png', PLAIN)).toThrow(
    'an image of 8193 × 8193 pixels is past the limit of 67,108,864 pixels',
  );
  expect(() => renderStill(blockField(30), 'svg', PLAIN)).toThrow('32,768 a side');
  expect(() => renderStill(blockField(13), 'svg', PLAIN)).toThrow('use PNG');
  expect(() => renderAnimation(blank(1024), { period: 513 }, PLAIN, 100).next()).toThrow('fewer generations');
  expect(() => renderAnimation(blank(1), { period: 2001 }, PLAIN, 100).next()).toThrow('2,000');
  expect(() => renderStill(blank(1), 'png', { ...PLAIN, hasGrid: true })).toThrow('at least 3 pixels');
});

it('keeps a name and a description text in SVG', () => {
  const world = picture('O', { name: '</title><script>&\u0000\ud800', description: ']]>\n' });
  const svg = Buffer.from(renderStill(world, 'svg', PLAIN)).toString();
  expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;&#38; \ufffd</title>\n<desc>]]&#62; </desc>');
});
