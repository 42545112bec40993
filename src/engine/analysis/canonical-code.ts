// The apgcode that Catagolue gives an object: the shortest, then first, over all its phases and eight orientations.
import type { Point } from '../geometry';
import { cornerOf } from './points';
import type { Velocity } from './behaviour';

const STRIP_HEIGHT = 5;
const LONGEST_GAP = 39;

export function canonicalCode(phases: readonly (readonly Point[])[], { period, dx, dy }: Velocity): string {
  const pictures = phases.flatMap((phase) => orientationsOf(phase).map(pictureOf));
  const best = pictures.reduce((a, b) => (b.length < a.length || (b.length === a.length && b < a) ? b : a));
  const prefix = dx !== 0 || dy !== 0 ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0]?.length ?? 0}`;
  return `${prefix}_${best}`;
}

function orientationsOf(points: readonly Point[]): Point[][] {
  return [1, -1].flatMap((across) =>
    [1, -1].flatMap((down) => [
      points.map(({ x, y }) => ({ x: across * x, y: down * y })),
      points.map(({ x, y }) => ({ x: across * y, y: down * x })),
    ]),
  );
}

/** `formats/apgcode.ts` reads this. */
function pictureOf(points: readonly Point[]): string {
  const corner = cornerOf(points);
  const strips: (number | undefined)[][] = [];
  for (const point of points) {
    const [x, y] = [point.x - corner.x, point.y - corner.y];
    const strip = (strips[Math.floor(y / STRIP_HEIGHT)] ??= []);
    strip[x] = (strip[x] ?? 0) | (1 << (y % STRIP_HEIGHT));
  }
  const spelled = (strip: readonly (number | undefined)[] = []): string =>
    Array.from(strip, (column = 0) => column.toString(32)).join('');
  return Array.from(strips, (strip) => spelled(strip).replace(new RegExp(`0{2,${LONGEST_GAP}}`, 'g'), gapOf)).join('z');
}

function gapOf({ length }: string): string {
  return length === 2 ? 'w' : length === 3 ? 'x' : `y${(length - 4).toString(36)}`;
}
