import type { Point } from '../geometry';

export type Lattice = 'square' | 'hexagonal';

export interface Neighbourhood {
  /** Where a cell's neighbours lie from it, in reading order. The cell itself is not among them. */
  readonly offsets: readonly Point[];
  /** How far the furthest lies along either axis, and so how fast anything can move. */
  readonly radius: number;
  /**
   * Hexagons are stored as squares, as in Golly: each row is meant to lie half a cell to the left of the one above, so
   * the squares to the north-east and south-west do not touch.
   */
  readonly lattice: Lattice;
}

/** A turn or a reflection about the cell (0, 0). It takes (x, y) to (xx * x + xy * y, yx * x + yy * y). */
export type Symmetry = readonly [xx: number, xy: number, yx: number, yy: number];

/** The square around a cell. */
export function moore(radius: number): Neighbourhood {
  return within(radius, 'square', () => true);
}

/** The diamond around a cell. */
export function vonNeumann(radius: number): Neighbourhood {
  return within(radius, 'square', ({ x, y }) => Math.abs(x) + Math.abs(y) <= radius);
}

export const MOORE = moore(1);
export const VON_NEUMANN = vonNeumann(1);
export const HEXAGONAL = within(1, 'hexagonal', ({ x, y }) => x !== -y);

function within(radius: number, lattice: Lattice, has: (offset: Point) => boolean): Neighbourhood {
  const steps = Array.from({ length: 2 * radius + 1 }, (_, at) => at - radius);
  const square = steps.flatMap((y) => steps.map((x) => ({ x, y })));
  return { offsets: square.filter((offset) => (offset.x !== 0 || offset.y !== 0) && has(offset)), radius, lattice };
}

/** The offsets along a neighbourhood's outer edge. With a radius of 1, that is all of them. */
export function rimOf({ offsets }: Neighbourhood): Point[] {
  const inside = new Set(['0,0', ...offsets.map(({ x, y }) => `${x},${y}`)]);
  return offsets.filter(({ x, y }) => VON_NEUMANN.offsets.some((side) => !inside.has(`${x + side.x},${y + side.y}`)));
}

/** How many steps a move takes, each to a cell that touches the last. Squares touch at their corners too. */
export function lengthOf({ x, y }: Point, lattice: Neighbourhood['lattice']): number {
  return Math.max(Math.abs(x), Math.abs(y), lattice === 'hexagonal' ? Math.abs(x - y) : 0);
}

export function transformed({ x, y }: Point, [xx, xy, yx, yy]: Symmetry): Point {
  // Adding 0 turns -0 into 0.
  return { x: xx * x + xy * y + 0, y: yx * x + yy * y + 0 };
}

/** All of a lattice's own symmetries, the identity first: 8 for squares, and 12 for hexagons. */
export const SYMMETRIES: Readonly<Record<Lattice, readonly Symmetry[]>> = {
  square: turnsAndReflections([0, -1, 1, 0], 4),
  hexagonal: turnsAndReflections([1, -1, 1, 0], 6),
};

/** Swapping x and y is a reflection of both lattices. */
function turnsAndReflections([a, b, c, d]: Symmetry, turns: number): Symmetry[] {
  const all: Symmetry[] = [];
  for (let [xx, xy, yx, yy] = [1, 0, 0, 1]; all.length < 2 * turns;) {
    all.push([xx, xy, yx, yy], [yx, yy, xx, xy]);
    [xx, xy, yx, yy] = [a * xx + b * yx, a * xy + b * yy, c * xx + d * yx, c * xy + d * yy];
  }
  return all;
}
