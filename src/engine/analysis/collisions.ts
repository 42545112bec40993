// Whether objects that have been left alone so far always will be.
import { moved, type Rect } from '../geometry';
import type { Velocity } from '../world/behaviour';
import type { Specimen } from './objects';

export function sameVelocity(a: Velocity, b: Velocity): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** Whether two objects on the plane might ever come close enough to affect each other. It errs towards yes. */
export function mayMeet(a: Specimen, b: Specimen, radius: number): boolean {
  const [boxA, boxB] = [reachOf(a, radius), reachOf(b, radius)];
  let [from, to] = [0, Infinity];
  for (const [start, length, step] of [
    ['x', 'width', 'dx'],
    ['y', 'height', 'dy'],
  ] as const) {
    // Along this axis the boxes overlap while b's lead over a is between `least` and `most`.
    const [least, most] = [boxA[start] - boxB[start] - boxB[length], boxA[start] + boxA[length] - boxB[start]];
    const speed = b.species[step] / b.species.period - a.species[step] / a.species.period;
    if (speed === 0 && (least > 0 || most < 0)) return false;
    if (speed === 0) continue;
    from = Math.max(from, Math.min(least / speed, most / speed));
    to = Math.min(to, Math.max(least / speed, most / speed));
  }
  return from <= to;
}

/** A box that, sliding smoothly at the object's speed, always holds it and its neighbours. */
function reachOf({ species: { envelope, dx, dy }, corner }: Specimen, radius: number): Rect {
  const { x, y, width, height } = moved(envelope, corner.x - Math.max(dx, 0), corner.y - Math.max(dy, 0));
  return {
    x: x - radius,
    y: y - radius,
    width: width + 2 * radius + Math.abs(dx),
    height: height + 2 * radius + Math.abs(dy),
  };
}
