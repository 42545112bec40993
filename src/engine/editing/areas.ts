// Rectangles in a world. On a torus one may run past the right or bottom side, and then goes on at the opposite one.
import { LifeError } from '../errors';
import { clamp, hasPoint, intersection, modulo, moved, rectOf, type Point, type Rect, type Size } from '../geometry';
import { dimensions } from '../phrases';
import type { Space } from '../world/world';

/** A part of an area that lies in the world. */
export interface Piece extends Rect {
  /** Where the whole area's top-left cell would be, if this part had not wrapped. */
  readonly corner: Point;
}

export function piecesOf(area: Rect, space: Space): Piece[] {
  if (space.edges === 'unbounded') return [{ ...area, corner: area }];
  const [across, down] =
    space.edges === 'wrap'
      ? [
          [0, -space.width],
          [0, -space.height],
        ]
      : [[0], [0]];
  return down.flatMap((dy) =>
    across.flatMap((dx) => {
      const corner = moved(area, dx, dy);
      const piece = intersection(corner, rectOf(space));
      return piece ? { ...piece, corner } : [];
    }),
  );
}

export function covers(area: Rect, space: Space, cell: Point): boolean {
  return piecesOf(area, space).some((piece) => hasPoint(piece, cell));
}

export function fitsIn(size: Size, space: Space): boolean {
  return space.edges === 'unbounded' || (size.width <= space.width && size.height <= space.height);
}

export function checkFits(size: Size, space: Space): void {
  if (space.edges === 'unbounded' || fitsIn(size, space)) return;
  throw new LifeError(`${dimensions(size)} cells do not fit in this world, which is ${dimensions(space)}`);
}

/** Brings an area's corner into the world: round a torus, or back from a dead edge so that nothing is cut off. */
export function settled(area: Rect, space: Space): Rect {
  if (space.edges === 'unbounded') return area;
  const along = (start: number, length: number, side: number): number =>
    space.edges === 'wrap' ? modulo(start, side) : clamp(start, 0, Math.max(side - length, 0));
  return { ...area, x: along(area.x, area.width, space.width), y: along(area.y, area.height, space.height) };
}

export function centredOn({ x, y }: Point, { width, height }: Size, space: Space): Rect {
  return settled({ x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height }, space);
}
