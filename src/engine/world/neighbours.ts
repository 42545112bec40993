import { hasPoint, type Point } from '../geometry';
import { areaOf, wrapped, type World } from './world';

export const NEIGHBOURS: readonly Point[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])),
);

/** Across the wrap too. On a narrow torus one cell may be there several times, and at a dead edge some are missing. */
export function neighboursOf({ space }: Pick<World, 'space'>, cell: Point): Point[] {
  const area = areaOf(space);
  const around = NEIGHBOURS.map(({ x, y }) => wrapped({ x: cell.x + x, y: cell.y + y }, space));
  return around.filter((point) => !area || hasPoint(area, point));
}
