import type { Run } from '../../engine/cells/runs';
import { DEAD, type State } from '../../engine/cells/tile';
import type { Point } from '../../engine/geometry';

/** The cells from one to another, each touching the last. */
export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / (steps || 1)),
    y: from.y + Math.round(((to.y - from.y) * step) / (steps || 1)),
  }));
}

/** One drag of the brush. */
export class Stroke {
  readonly state: State;
  readonly runs: Run[] = [];
  private readonly seen = new Set<string>();

  /** A stroke that starts on the brush's own state erases. */
  constructor(
    private last: Point,
    brush: State,
    stateAtStart: State | undefined,
  ) {
    this.state = stateAtStart === brush ? DEAD : brush;
    this.extend(last);
  }

  /** Pointer events can be many cells apart, so the cells between are filled in. */
  extend(to: Point): void {
    for (const { x, y } of line(this.last, to)) {
      if (this.covers({ x, y })) continue;
      this.seen.add(`${x} ${y}`);
      this.runs.push({ x, y, length: 1, state: this.state });
    }
    this.last = to;
  }

  covers({ x, y }: Point): boolean {
    return this.seen.has(`${x} ${y}`);
  }
}
