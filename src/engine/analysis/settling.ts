// Proving that a world has come to its final objects, and finding when it did.
import { worldAfter, type Job } from '../jobs';
import { topologyOf } from '../topology/space';
import { megabytesOf, type Memory } from '../universe/allowance';
import { leastCommonMultiple, roundTripOf } from '../world/behaviour';
import type { World } from '../world/world';
import { mayMeet, sameVelocity } from './collisions';
import { cycleOf, firstWhere, repeatsAfter } from './cycles';
import { Taxonomy, cellsWhen, type Specimen } from './objects';
import { cellsAt } from './points';
import { canSeparate, separate } from './separation';

/** In a census, for what has no apgcode. */
export const UNNAMED = 'other';

/** The longest run that may be made to show that the ships on a torus miss everything. */
const LONGEST_ROUND_TRIP = 2 ** 20;
const OBJECTS_BETWEEN_YIELDS = 256;

export interface Settlement {
  /** The first generation that is made only of the final objects. */
  readonly world: World;
  /** How many there are of each apgcode. */
  readonly census: Readonly<Record<string, number>>;
  /** On a torus with ships, a number of generations after which all is as it was. */
  readonly roundTrip?: number | undefined;
}

export class Settler {
  readonly taxonomy: Taxonomy;

  constructor(
    private readonly first: World,
    private readonly memory: Memory,
  ) {
    this.taxonomy = new Taxonomy(first, memory);
  }

  /** Nothing unless `world`, a later generation, is final, and all its periods divide `span`. */
  *settle(world: World, span: number): Job<Settlement | undefined> {
    const { first, memory } = this;
    const cycle = yield* cycleOf(first, world, span, memory);
    const specimens = yield* this.specimensOf(world, cycle?.period ?? span);
    const census = censusOf(specimens ?? []);
    if (cycle) return { world: yield* worldAfter(first, cycle.since - first.generation, memory), census };

    if (!specimens?.every((specimen) => specimen !== undefined)) return undefined;
    if (specimens.some(({ species }) => span % species.period !== 0)) return undefined;
    const topology = topologyOf(world.space);
    const isFinal = ({ cells, generation }: World): boolean => {
      const points = specimens.flatMap((specimen) => cellsWhen(specimen, generation - (world.generation + span)));
      return (
        cells.population === BigInt(points.length) &&
        cellsAt(points.flatMap((point) => topology.land(point) ?? [])).equals(cells)
      );
    };
    const roundTrip = topology.isTorus
      ? specimens.map(({ species }) => roundTripOf(species, topology)).reduce(leastCommonMultiple, 1)
      : undefined;
    if (!isFinal(world) || !(yield* this.neverMeet(world, specimens, roundTrip))) return undefined;
    return { world: yield* firstWhere(first, world, isFinal, memory), census, roundTrip };
  }

  /** The objects as they are `span` generations on, with a gap for each that has no species. Nothing if none can be told apart. */
  *specimensOf(world: World, span: number): Job<(Specimen | undefined)[] | undefined> {
    if (!canSeparate(world, span, megabytesOf(this.memory))) return undefined;
    const apart = yield* this.classify(world, span, false);
    return apart.includes(undefined) ? yield* this.classify(world, span, true) : apart;
  }

  private *classify(world: World, span: number, joinsSuccessors: boolean): Job<(Specimen | undefined)[]> {
    const specimens: (Specimen | undefined)[] = [];
    for (const points of yield* separate(world, span, joinsSuccessors)) {
      const specimen = yield* this.taxonomy.classify(points, world.generation + span, span);
      if (specimens.push(specimen) % OBJECTS_BETWEEN_YIELDS === 0) yield this.first.generation;
    }
    return specimens;
  }

  /** Those with the same velocity have been seen to leave each other alone through all their phases. */
  private *neverMeet(world: World, specimens: readonly Specimen[], roundTrip: number | undefined): Job<boolean> {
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

/** The commonest first. */
export function censusOf(specimens: readonly (Specimen | undefined)[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const code of specimens.map((specimen) => specimen?.species.apgcode ?? UNNAMED).sort()) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
