import type { Point } from '../geometry';
import { topologyOf } from '../topology/space';
import type { World } from './world';

export const NEIGHBOURS: readonly Point[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])),
);

/** Across the wrap too. On a narrow torus one cell may be there several times, and at a dead edge some are missing. */
export function neighboursOf({ space }: Pick<World, 'space'>, cell: Point): Point[] {
  const topology = topologyOf(space);
  return NEIGHBOURS.flatMap(({ x, y }) => topology.land({ x: cell.x + x, y: cell.y + y }) ?? []);
}
