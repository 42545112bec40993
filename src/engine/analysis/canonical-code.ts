// The apgcode that Catagolue gives an object: the shortest, then first, over its phases and orientations.
import { encodeApgcode } from '../formats/apgcode';
import type { Point } from '../geometry';
import { transformed, type Symmetry } from '../rules/neighbourhood';
import type { Velocity } from '../world/behaviour';
import { cornerOf } from './points';

/**
 * The object's apgcode, chosen among its orientations. Only the rule's own `symmetries` are tried, since the object
 * might not work if it were turned in any other way.
 */
export function canonicalCode(
  phases: readonly (readonly Point[])[],
  { period, dx, dy }: Velocity,
  symmetries: readonly Symmetry[],
): string {
  const pictures = phases.flatMap((phase) =>
    symmetries
      .map((symmetry) => phase.map((point) => transformed(point, symmetry)))
      .map((points) => encodeApgcode(points, cornerOf(points))),
  );
  const best = pictures.reduce((a, b) => (b.length < a.length || (b.length === a.length && b < a) ? b : a));
  const prefix = dx !== 0 || dy !== 0 ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0]?.length ?? 0}`;
  return `${prefix}_${best}`;
}
