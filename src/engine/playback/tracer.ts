import { populationOf } from '../cells/cells';
import type { Rule } from '../rules/rule';
import type { Budget, Universe } from '../universe/universe';
import type { Look } from '../view/looks';
import type { Picture } from '../view/raster';
import { Trail } from '../view/trail';

/** Roughly what it takes to record a generation, in milliseconds. It is not measured, so that a look never depends on luck. */
const COST_A_GENERATION = 0.01;
const COST_A_LIVE_CELL = 2e-5;
/** A generation that takes longer than this to record would hold up the keys. */
const MOST_COST = 15;

/** Keeps a trail up with a timeline's universe, wherever there is the time to take its generations one by one. */
export class Tracer {
  private readonly trail = new Trail();
  private isTooSpread = false;

  /** `first` is the generation that the timeline starts at. */
  constructor(private readonly first: number) {}

  shades(generation: number, picture: Picture, look: Look, rule: Rule): Picture | undefined {
    return this.trail.generation === generation ? this.trail.shades(picture, look, rule) : undefined;
  }

  /**
   * Takes a universe towards a generation until the budget is spent. The trail follows if that should add no more than
   * `spare` milliseconds. `shown` is the generation that the move began at.
   */
  advance(universe: Universe, target: number, budget: Budget, spare: number, shown: number): void {
    const { trail } = this;
    if (target < shown) this.isTooSpread = false;
    const isKnown = trail.remembers(target);
    if (!isKnown && this.isAffordable(universe, target, spare) && this.meet(universe, shown)) {
      while (universe.generation < target && !this.isTooSpread) {
        universe.advance(1, budget);
        if (universe.generation !== trail.generation) this.isTooSpread = !trail.record(universe);
        if (budget.spent()) return;
      }
    }
    universe.advance(target - universe.generation, budget);
    if (isKnown && universe.generation === target) trail.rewind(target);
  }

  private isAffordable(universe: Universe, target: number, spare: number): boolean {
    const generations = target - universe.generation;
    if (this.isTooSpread || generations === 0 || generations * COST_A_GENERATION > spare) return false;
    // A trail that has begun is given more, or it would come and go with every swing of the population.
    const leeway = this.trail.generation === universe.generation ? 2 : 1;
    const cost = (COST_A_GENERATION + COST_A_LIVE_CELL * Number(populationOf(universe.census()))) / leeway;
    return cost <= MOST_COST && generations * cost <= spare;
  }

  /** Brings the trail to the universe's generation. It does not begin at a checkpoint, which is nowhere that the user has been. */
  private meet(universe: Universe, shown: number): boolean {
    const { generation } = universe;
    if (this.trail.remembers(generation)) this.trail.rewind(generation);
    else if (generation === shown || generation === this.first) this.isTooSpread = !this.trail.record(universe);
    return this.trail.generation === generation;
  }
}
