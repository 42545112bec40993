// Where a point lands when a seam shifts, twists or turns. Each kind lays copies of the world over the whole plane, so a
// point lands somewhere however far out it is.
import { modulo, type Point, type Size } from '../geometry';
import { PLAIN_SEAM, StraightTopology, oppositeJoins, type Axis, type Seam, type Topology } from './topology';

export interface Seams {
  readonly topAndBottom: Seam;
  readonly leftAndRight: Seam;
}

export function joinedAcross(size: Size, seams: Seams): Topology {
  const { topAndBottom, leftAndRight } = seams;
  const axis = (length: number, { isTwisted, shift }: Seam): Axis => ({ length, wraps: !isTwisted && shift === 0 });
  return crooked(axis(size.width, leftAndRight), axis(size.height, topAndBottom), {
    isTorus: !topAndBottom.isTwisted && !leftAndRight.isTwisted,
    joins: oppositeJoins(topAndBottom, leftAndRight),
    land: (point) => landAcross(point, size, seams),
  });
}

export function sphereOf(side: number): Topology {
  const axis = { length: side, wraps: false };
  return crooked(axis, axis, {
    isTorus: false,
    joins: [
      { from: 'top', to: 'left', ...PLAIN_SEAM },
      { from: 'bottom', to: 'right', ...PLAIN_SEAM },
    ],
    land: (point) => landOnSphere(point, side),
  });
}

/**
 * A topology with a seam that shifts, twists or turns. Such a seam would break up a rectangle, so `piecesOf` stops
 * there as it does at a dead edge.
 */
function crooked(x: Axis, y: Axis, seams: Pick<Topology, 'isTorus' | 'joins' | 'land'>): Topology {
  const straight = new StraightTopology(x, y);
  const piecesOf: Topology['piecesOf'] = (area) => straight.piecesOf(area);
  return { ...seams, x, y, area: straight.area, isPlane: false, isStraight: false, piecesOf };
}

/** For a torus, a Klein bottle or a cross-surface. A seam may have a shift only if the other is straight. */
export function landAcross({ x, y }: Point, { width, height }: Size, seams: Seams): Point {
  return {
    x: carried(x, width, seams.topAndBottom, Math.floor(y / height)),
    y: carried(y, height, seams.leftAndRight, Math.floor(x / width)),
  };
}

function carried(place: number, length: number, { isTwisted, shift }: Seam, crossings: number): number {
  if (!isTwisted) return modulo(place + shift * crossings, length);
  // A second crossing undoes the first, shift and all.
  return modulo(crossings % 2 === 0 ? place : shift - 1 - place, length);
}

/** The top edge joins the left, and the bottom the right. Four copies, turned about a pole, make a square that repeats. */
export function landOnSphere(point: Point, side: number): Point {
  const [x, y] = [modulo(point.x, 2 * side), modulo(point.y, 2 * side)];
  const last = 2 * side - 1;
  if (x < side) return y < side ? { x, y } : { x: last - y, y: x };
  return y < side ? { x: y, y: last - x } : { x: last - x, y: last - y };
}
