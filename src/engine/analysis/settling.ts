// Proving that a world has come to its final objects, and finding when it did.
import type { Point } from '../geometry';
import { worldAfter, type Job } from '../jobs';
import { topologyOf } from '../topology/space';
import type { Memory } from '../universe/allowance';
import type { Universe } from '../universe/universe';
import { leastCommonMultiple, roundTripOf } from '../world/behaviour';
import type { World } from '../world/world';
import { mayMeet, sameVelocity } from './collisions';
import { cycleOf, firstWhere, repeatsAfter } from './cycles';
import { keepToLanes } from './lanes';
import { cellsWhen, type Specimen } from './objects';
import { cellsAt } from './points';
import { Sorter } from './sorting';

/** How many there are of each apgcode. */
export type Counts = Readonly<Record<string, number>>;

/** The key under which a census counts objects that have no apgcode. */
export const UNNAMED = 'other';

/** The longest run that may be made to show that the ships on a torus miss everything. */
const LONGEST_ROUND_TRIP = 2 ** 20;

export interface Settlement {
  /** The first generation that is made only of the final objects. */
  readonly world: World;
  /** How many there are of each apgcode. */
  readonly census: Counts;
  /** On a torus with ships, a number of generations after which all is as it was. */
  readonly roundTrip?: number | undefined;
}

export class Settler {
  constructor(
    private readonly first: World,
    private readonly memory: Memory,
    readonly sorter = new Sorter(first, memory),
  ) {}

  /**
   * Finds when the first world settled, given a later generation of it. Returns undefined unless `world` is made only
   * of final objects whose periods all divide `span`.
   */
  *settle(world: World, span: number): Job<Settlement | undefined> {
    const { first, memory } = this;
    const cycle = yield* cycleOf(first, world, span, memory);
    if (cycle) {
      const census = censusOf((yield* this.sorter.specimensOf(world, cycle.period)) ?? []);
      return { world: yield* worldAfter(first, cycle.since - first.generation, memory), census };
    }
    const specimens = yield* this.finalObjectsOf(world, span);
    if (!specimens) return undefined;
    const isFinal = (earlier: World): boolean => isMadeOf(earlier, specimens, world.generation + span);
    return {
      world: yield* firstWhere(first, world, isFinal, memory),
      census: censusOf(specimens),
      roundTrip: roundTripIn(world, specimens),
    };
  }

  /**
   * The objects of `world`, as they are `span` generations on. Returns undefined unless they never meet and all their
   * periods divide `span`. `Sorter.specimensOf` explains `lent`.
   */
  *finalObjectsOf(world: World, span: number, lent?: Universe): Job<Specimen[] | undefined> {
    const specimens = yield* this.sorter.specimensOf(world, span, lent);
    if (!specimens?.every((specimen) => specimen !== undefined)) return undefined;
    const isFinal =
      specimens.every(({ species }) => span % species.period === 0) &&
      keepToLanes(specimens, topologyOf(world.space), world.rule.neighbourhood.radius) &&
      isMadeOf(world, specimens, world.generation + span) &&
      (yield* this.neverMeet(world, specimens));
    return isFinal ? specimens : undefined;
  }

  /**
   * Whether no ship ever meets an object with another velocity. Objects with the same velocity need no check, since
   * sorting has already seen them leave each other alone through all their phases.
   */
  private *neverMeet(world: World, specimens: readonly Specimen[]): Job<boolean> {
    const roundTrip = roundTripIn(world, specimens);
    for (const ship of specimens.filter(({ species }) => species.dx !== 0 || species.dy !== 0)) {
      const strangers = specimens.filter(({ species }) => !sameVelocity(species, ship.species));
      if (roundTrip !== undefined) {
        return (
          strangers.length === 0 ||
          (roundTrip <= LONGEST_ROUND_TRIP && (yield* repeatsAfter(world, roundTrip, this.memory)))
        );
      }
      if (strangers.some((other) => mayMeet(ship, other, world.rule.neighbourhood.radius))) return false;
      yield world.generation;
    }
    return true;
  }
}

/**
 * Takes objects as they are at generation `when`, and winds each forward or back to the world's generation. Returns
 * whether that gives exactly the world's cells.
 */
function isMadeOf({ cells, space, generation }: World, specimens: readonly Specimen[], when: number): boolean {
  const topology = topologyOf(space);
  const points: Point[] = [];
  for (const specimen of specimens) {
    for (const point of cellsWhen(specimen, generation - when)) {
      const cell = topology.land(point);
      if (!cell) return false;
      points.push(cell);
    }
  }
  return cells.population === BigInt(points.length) && cellsAt(points).equals(cells);
}

function roundTripIn({ space }: World, specimens: readonly Specimen[]): number | undefined {
  const topology = topologyOf(space);
  if (!topology.isTorus) return undefined;
  return specimens.map(({ species }) => roundTripOf(species, topology)).reduce(leastCommonMultiple, 1);
}

/** Counts the specimens by apgcode, with the commonest first. */
export function censusOf(specimens: readonly (Specimen | undefined)[]): Counts {
  const counts = new Map<string, number>();
  for (const code of specimens.map((specimen) => specimen?.species.apgcode ?? UNNAMED).sort()) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
