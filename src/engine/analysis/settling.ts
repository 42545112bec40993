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

/** In a census, for what has no apgcode. */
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

  /** Nothing unless `world`, a later generation, is final, and all its periods divide `span`. */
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
   * Nothing unless `world` is made only of objects that never meet, and whose periods divide `span`. They are given as they
   * are `span` generations on. `lent` is as for the sorter.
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

  /** Those with the same velocity have been seen to leave each other alone through all their phases. */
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

/** Whether a world has just the cells that these objects, as they are at generation `when`, would have in its own. */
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

/** The commonest first. */
export function censusOf(specimens: readonly (Specimen | undefined)[]): Counts {
  const counts = new Map<string, number>();
  for (const code of specimens.map((specimen) => specimen?.species.apgcode ?? UNNAMED).sort()) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
