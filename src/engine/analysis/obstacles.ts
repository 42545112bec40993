// Whether the marks that could affect a world's live cells ever do.
import { shifted } from '../cells/reshaping';
import { grown } from '../geometry';
import { worldAfter, type Job } from '../jobs';
import { topologyOf } from '../topology/space';
import type { Memory } from '../universe/allowance';
import { hasObstacles, unmarked } from '../world/marks';
import type { World } from '../world/world';
import { mayReach } from './collisions';
import { recurrenceOf } from './recurrence';

const LONGEST_PERIOD = 256;
const MOST_GENERATIONS = 2 ** 14;

/**
 * Whether the live cells are proved to evolve as they would with no marks. If there are obstacles, such as History's
 * boundary cells, that can be proved only for live cells that come back to their own shape.
 */
export function* isUnhindered(world: World, memory: Memory): Job<boolean> {
  if (!hasObstacles(world)) return true;
  const live = unmarked(world);
  const [start, all] = [live.cells.bounds, world.cells.bounds];
  const velocity = start && (yield* recurrenceOf(live, LONGEST_PERIOD, memory));
  if (!velocity || !all) return false;
  const { period, dx, dy } = velocity;
  const isStill = dx === 0 && dy === 0;
  if (!isStill && !topologyOf(world.space).isPlane) return false;
  for (let laps = 1; laps * period <= MOST_GENERATIONS; laps *= 2) {
    const { cells } = unmarked(yield* worldAfter(world, laps * period, memory));
    if (!cells.bounds || !cells.equals(shifted(live.cells, laps * dx, laps * dy))) return false;
    // Within a period, nothing gets further from where it started than a cell in each generation.
    if (isStill || !mayReach(grown(cells.bounds, period + 1), [{ x: dx, y: dy }], all)) return true;
  }
  return false;
}
