// Rectangles in a world. On a torus one may run past the right or bottom side, and then goes on at the opposite one.
import { LifeError } from '../errors';
import { clamp, hasPoint, intersection, modulo, moved, rectOf, type Point, type Rect, type Size } from '../geometry';
import { MAX_COORDINATE } from '../limits';
import { dimensions } from '../phrases';
import { areaOf, type Space } from '../world/world';

const PLANE = { x: -MAX_COORDINATE, y: -MAX_COORDINATE, width: 2 * MAX_COORDINATE - 1, height: 2 * MAX_COORDINATE - 1 };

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

/** The part of a rectangle that has been dragged out which is in the world. */
export function clipped(area: Rect, space: Space): Rect | undefined {
  return intersection(area, areaOf(space) ?? PLANE);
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
export function broughtInside(area: Rect, space: Space): Rect {
  if (space.edges === 'unbounded') return area;
  const along = (start: number, length: number, side: number): number =>
    space.edges === 'wrap' ? modulo(start, side) : clamp(start, 0, Math.max(side - length, 0));
  return { ...area, x: along(area.x, area.width, space.width), y: along(area.y, area.height, space.height) };
}

/** From a cell beside a bounded world, the nearest one in it is taken: wrapping would go to the far side. */
export function centredOn(cell: Point, { width, height }: Size, space: Space): Rect {
  const { x, y } =
    space.edges === 'unbounded'
      ? cell
      : { x: clamp(cell.x, 0, space.width - 1), y: clamp(cell.y, 0, space.height - 1) };
  return broughtInside({ x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height }, space);
}
