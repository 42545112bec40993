// The apgcode that Catagolue gives an object: the shortest, then first, over all its phases and eight orientations.
import { encodeApgcode } from '../formats/apgcode';
import type { Point } from '../geometry';
import type { Velocity } from '../world/behaviour';
import { cornerOf } from './points';

export function canonicalCode(phases: readonly (readonly Point[])[], { period, dx, dy }: Velocity): string {
  const pictures = phases.flatMap((phase) =>
    orientationsOf(phase).map((points) => encodeApgcode(points, cornerOf(points))),
  );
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
