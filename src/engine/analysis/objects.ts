// Still lifes, oscillators and spaceships, each studied alone on the endless plane.
import { modulo, moved, union, type Point, type Rect } from '../geometry';
import { advancing, type Job } from '../playback/jobs';
import type { Rule } from '../rules/rule';
import { startUniverse } from '../universe/start';
import { BLANK_PLANE } from '../world/world';
import type { Velocity } from './behaviour';
import { canonicalCode } from './canonical-code';
import { cellsAt, cornerOf, offset, pointsOf } from './points';
import { recurrenceIn } from './recurrence';

/** An object with more cells than this in all its phases, or with a longer side, has no code. */
const MOST_CELLS = 2 ** 18;
const LONGEST_SIDE = 1024;

export interface Species extends Velocity {
  readonly apgcode: string;
  /** The first has its top-left corner at (0, 0). */
  readonly phases: readonly (readonly Point[])[];
  /** The box around them all. */
  readonly envelope: Rect;
}

/** One of a species, which is in its first phase at `corner` at some generation. Times below are counted from then. */
export interface Specimen {
  readonly species: Species;
  readonly corner: Point;
}

/** Studies each shape once. */
export class Taxonomy {
  private readonly known = new Map<string, Species>();

  constructor(
    private readonly rule: Rule,
    private readonly memoryMB: number,
  ) {}

  /** Nothing if the cells are not as they were within `mostGenerations`. */
  *classify(points: readonly Point[], mostGenerations: number): Job<Specimen | undefined> {
    const corner = cornerOf(points);
    const shape = offset(points, -corner.x, -corner.y).sort((a, b) => a.y - b.y || a.x - b.x);
    const key = shape.map(({ x, y }) => `${x} ${y}`).join();
    const species = this.known.get(key) ?? (yield* this.study(shape, mostGenerations));
    if (species) this.known.set(key, species);
    return species && { species, corner };
  }

  private *study(shape: readonly Point[], mostGenerations: number): Job<Species | undefined> {
    const world = { ...BLANK_PLANE, rule: this.rule, cells: cellsAt(shape) };
    const universe = startUniverse(world, this.memoryMB);
    const phases: Point[][] = [];
    let envelope: Rect | undefined;
    for (let cellCount = 0; phases.length < mostGenerations;) {
      const cells = universe.snapshot();
      cellCount += Number(cells.population);
      envelope = union(envelope, cells.bounds);
      if (
        !cells.root ||
        !envelope ||
        cellCount > MOST_CELLS ||
        Math.max(envelope.width, envelope.height) > LONGEST_SIDE
      )
        break;
      phases.push(pointsOf(cells));
      yield* advancing(universe, 1);
      const velocity = recurrenceIn(universe, world);
      if (velocity) return { ...velocity, phases, envelope, apgcode: canonicalCode(phases, velocity) };
    }
    return undefined;
  }
}

/** Its cells at any time, earlier ones too, if it is left alone. */
export function cellsWhen({ species, corner }: Specimen, time: number): Point[] {
  const { period, dx, dy, phases } = species;
  const laps = Math.floor(time / period);
  return offset(phases[modulo(time, period)] ?? [], corner.x + laps * dx, corner.y + laps * dy);
}

export function sameVelocity(a: Velocity, b: Velocity): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** Whether two objects on the plane might ever come close enough to affect each other. It errs towards yes. */
export function mayMeet(a: Specimen, b: Specimen): boolean {
  const [boxA, boxB] = [reachOf(a), reachOf(b)];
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
function reachOf({ species: { envelope, dx, dy }, corner }: Specimen): Rect {
  const { x, y, width, height } = moved(envelope, corner.x - 1 - Math.max(dx, 0), corner.y - 1 - Math.max(dy, 0));
  return { x, y, width: width + 2 + Math.abs(dx), height: height + 2 + Math.abs(dy) };
}
