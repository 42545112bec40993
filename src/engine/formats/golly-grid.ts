// Where a pattern lies on one of Golly's bounded grids.
import { Cells } from '../cells/cells';
import { LifeError, type Remedy } from '../errors';
import { contains, moved, rectOf, type Point, type Rect, type Size } from '../geometry';
import { MAX_SIDE } from '../limits';
import { dimensions } from '../phrases';
import { needsEdges } from '../rules/rule';
import { areaOf, type Space } from '../topology/space';
import { BLANK_PLANE } from '../world/world';
import { usingSpace, type StatedRule } from './golly-rule';
import { growingTo } from './remedies';
import { spanOf } from './text';

/** The cell that Golly calls (0, 0): it centres a bounded grid, where we count from the top-left corner. */
export function gollyOrigin(space: Space): Point {
  const { width = 0, height = 0 } = areaOf(space) ?? {};
  return { x: width >> 1, y: height >> 1 };
}

/** The smallest grid whose cells include `box`, which is in Golly's coordinates. */
export function gridAround({ x, y, width, height }: Rect): Size {
  return { width: Math.max(-2 * x, 2 * (x + width) - 1), height: Math.max(-2 * y, 2 * (y + height) - 1) };
}

/**
 * Golly clips the cells that fall outside a grid. We refuse, and offer a grid of the size that is `needed`, which by
 * default is that for a pattern that keeps its place about the centre.
 */
export function checkOnGrid({ bounds }: Cells, stated: StatedRule, needed?: (bounds: Rect) => Size): void {
  const { space, rule, notation } = stated;
  if (space.edges === 'unbounded' || !notation || !bounds || contains(rectOf(space), bounds)) return;
  const origin = gollyOrigin(space);
  const least = needed?.(bounds) ?? gridAround(moved(bounds, -origin.x, -origin.y));
  const grown = { ...space, width: Math.max(space.width, least.width), height: Math.max(space.height, least.height) };

  const remedies: Remedy[] = [];
  if (Math.max(grown.width, grown.height) <= MAX_SIDE) {
    remedies.push({ ...usingSpace(notation, grown), ...growingTo(grown) });
  }
  if (!needsEdges(rule)) remedies.push(usingSpace(notation, BLANK_PLANE.space));
  const message = `the pattern, which is ${dimensions(bounds)}, reaches outside its ${dimensions(space)} grid`;
  throw new LifeError(message, spanOf(notation), remedies);
}
