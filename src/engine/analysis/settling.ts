// Proving that a world has come to its final objects, and finding when it did.
import { worldAfter, type Job } from '../jobs';
import { topologyOf } from '../topology/space';
import type { Memory } from '../universe/allowance';
import { leastCommonMultiple, roundTripOf } from '../world/behaviour';
import type { World } from '../world/world';
import { mayMeet, sameVelocity } from './collisions';
import { cycleOf, firstWhere, repeatsAfter } from './cycles';
import { keepToLanes } from './lanes';
import { cellsWhen, type Specimen } from './objects';
import { cellsAt } from './points';
import { Sorter, type Specimens } from './sorting';

/** In a census, for what has no apgcode. */
export const UNNAMED = 'other';

/** The longest run that may be made to show that the ships on a torus miss everything. */
const LONGEST_ROUND_TRIP = 2 ** 20;

export interface Settlement {
  /** The first generation that is made only of the final objects. */
  readonly world: World;
  /** How many there are of each apgcode. */
  readonly census: Readonly<Record<string, number>>;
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
    const specimens = yield* this.sorter.specimensOf(world, cycle?.period ?? span);
    const census = censusOf(specimens ?? []);
    if (cycle) return { world: yield* worldAfter(first, cycle.since - first.generation, memory), census };

    if (!repeatWithin(specimens, span)) return undefined;
    const topology = topologyOf(world.space);
    if (!keepToLanes(specimens, topology, world.rule.neighbourhood.radius)) return undefined;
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

  private *neverMeet(world: World, specimens: readonly Specimen[], roundTrip: number | undefined): Job<boolean> {
    if (roundTrip === undefined) return yield* keepApart(world, specimens);
    const [{ species: first } = { species: undefined }] = specimens;
    if (!first || specimens.every(({ species }) => sameVelocity(species, first))) return true;
    return roundTrip <= LONGEST_ROUND_TRIP && (yield* repeatsAfter(world, roundTrip, this.memory));
  }
}

/** Whether each object has a species, whose period divides `span`. */
export function repeatWithin(specimens: Specimens | undefined, span: number): specimens is Specimen[] {
  return specimens?.every((specimen) => specimen && span % specimen.species.period === 0) ?? false;
}

/** Off a torus. Those with the same velocity have been seen to leave each other alone through all their phases. */
export function* keepApart({ rule, generation }: World, specimens: readonly Specimen[]): Job<boolean> {
  for (const ship of specimens.filter(({ species }) => species.dx !== 0 || species.dy !== 0)) {
    const strangers = specimens.filter(({ species }) => !sameVelocity(species, ship.species));
    if (strangers.some((other) => mayMeet(ship, other, rule.neighbourhood.radius))) return false;
    yield generation;
  }
  return true;
}

/** The commonest first. */
export function censusOf(specimens: readonly (Specimen | undefined)[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const code of specimens.map((specimen) => specimen?.species.apgcode ?? UNNAMED).sort()) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
