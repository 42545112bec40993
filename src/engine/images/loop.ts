import { recurrenceOf } from '../analysis/recurrence';
import type { Job } from '../jobs';
import { MAX_GENERATION } from '../limits';
import { topologyOf } from '../topology/space';
import { isEndless, type Axis } from '../topology/topology';
import { roundTripOf, type Velocity } from '../world/behaviour';
import type { World } from '../world/world';
import { MAX_FRAMES, mostFrames, type ImageOptions } from './sizing';

/**
 * The frames after which a world looks the same again, if there are not too many. Along an endless axis the picture
 * moves with a spaceship, by (dx, dy) in all. Along any other it stays, and waits for the ship to come round.
 */
export function* loopOf(world: World, look: ImageOptions, memoryMB: number): Job<Velocity | undefined> {
  const topology = topologyOf(world.space);
  const velocity = yield* recurrenceOf(world, Math.min(MAX_FRAMES, MAX_GENERATION - world.generation), memoryMB);
  if (!velocity) return undefined;
  const period = roundTripOf(velocity, topology);
  const pan = (step: number, axis: Axis): number => (isEndless(axis) ? (step * period) / velocity.period : 0);
  const loop = { period, dx: pan(velocity.dx, topology.x), dy: pan(velocity.dy, topology.y) };
  return period <= mostFrames(world, look) ? loop : undefined;
}
