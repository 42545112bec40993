import { roundTripOf, type Velocity } from '../analysis/behaviour';
import { recurrenceOf } from '../analysis/recurrence';
import type { Job } from '../playback/jobs';
import type { World } from '../world/world';

export const MAX_FRAMES = 2000;

/**
 * The frames after which a world looks the same again, if there are not too many. On the plane the picture moves with
 * a spaceship, by (dx, dy) in all. On a torus it stays, and waits for the ship to come round.
 */
export function* loopOf(world: World, memoryMB: number): Job<Velocity | undefined> {
  const { space } = world;
  const velocity = yield* recurrenceOf(world, MAX_FRAMES, memoryMB);
  if (!velocity || space.edges === 'unbounded') return velocity;
  const period = roundTripOf(velocity, space);
  return period <= MAX_FRAMES ? { period, dx: 0, dy: 0 } : undefined;
}
