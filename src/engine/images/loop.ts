import { recurrenceOf } from '../analysis/recurrence';
import type { Job } from '../jobs';
import { MAX_GENERATION } from '../limits';
import { topologyOf } from '../topology/space';
import { roundTripOf, type Velocity } from '../world/behaviour';
import type { World } from '../world/world';
import { MAX_FRAMES, mostFrames, type Look } from './sizing';

/**
 * The frames after which a world looks the same again, if there are not too many. On the plane the picture moves with
 * a spaceship, by (dx, dy) in all. On a torus it stays, and waits for the ship to come round.
 */
export function* loopOf(world: World, look: Look, memoryMB: number): Job<Velocity | undefined> {
  const topology = topologyOf(world.space);
  const velocity = yield* recurrenceOf(world, Math.min(MAX_FRAMES, MAX_GENERATION - world.generation), memoryMB);
  const loop = velocity && topology.isTorus ? { period: roundTripOf(velocity, topology), dx: 0, dy: 0 } : velocity;
  return loop && loop.period <= mostFrames(world, look) ? loop : undefined;
}
