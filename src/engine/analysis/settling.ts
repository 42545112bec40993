// Proving that a world has come to its final objects, and finding when it did.
import type { Point } from '../geometry';
import { worldAfter, type Job } from '../playback/jobs';
import type { BirthSurvival } from '../rules/rule';
import { wrapped, type World } from '../world/world';
import { leastCommonMultiple, roundTripOf } from './behaviour';
import { cycleOf, firstWhere, repeatsAfter } from './cycles';
import { Taxonomy, cellsWhen, mayMeet, sameVelocity, type Specimen } from './objects';
import { cellsAt, unwrapped } from './points';
import { WIDEST_SEPARABLE, separate } from './separation';

/** In a census, for what has no apgcode: what is too large, leans on a dead edge, or goes all round a torus. */
export const UNNAMED = 'other';

/** In cell-generations. Separating is done a cell at a time. */
const MOST_SEPARATING = 2 ** 24;
/** The longest run that may be made to show that the ships on a torus miss everything. */
const LONGEST_ROUND_TRIP = 2 ** 20;

export interface Settlement {
  /** The first generation that is made only of the final objects. */
  readonly world: World;
  /** How many there are of each apgcode. */
  readonly census: Readonly<Record<string, number>>;
}

export class Settler {
  private readonly taxonomy: Taxonomy;

  constructor(
    private readonly first: World,
    private readonly memoryMB: number,
  ) {
    this.taxonomy = new Taxonomy(first.rule, memoryMB);
  }

  /** Nothing unless `world`, a later generation, is final, and all its periods divide `span`. */
  *settle(world: World, span: number): Job<Settlement | undefined> {
    const { first, memoryMB } = this;
    const { transition, fillsPlane } = world.rule;
    const cycle = yield* cycleOf(first, world, span, memoryMB);
    // Where life spreads by itself, nothing evolves as it would alone, and there are no objects to count.
    const hasObjects = transition.kind === 'birth-survival' && !fillsPlane;
    const specimens = hasObjects ? yield* this.specimensOf(world, transition, cycle?.period ?? span) : [];
    if (!specimens) return undefined;
    const census = censusOf(specimens);
    if (cycle) return { world: yield* worldAfter(first, cycle.since - first.generation, memoryMB), census };

    if (!hasObjects || !specimens.every((specimen) => specimen !== undefined)) return undefined;
    if (specimens.some(({ species }) => span % species.period !== 0)) return undefined;
    const isFinal = ({ cells, generation, space }: World): boolean => {
      const points = specimens.flatMap((specimen) => cellsWhen(specimen, generation - (world.generation + span)));
      return (
        cells.population === BigInt(points.length) &&
        cellsAt(points.map((point) => wrapped(point, space))).equals(cells)
      );
    };
    if (!isFinal(world) || !(yield* this.neverMeet(world, specimens))) return undefined;
    return { world: yield* firstWhere(first, world, isFinal, memoryMB), census };
  }

  /** The objects as they are `span` generations on. Nothing if there are too many to go through. */
  private *specimensOf(world: World, rule: BirthSurvival, span: number): Job<(Specimen | undefined)[] | undefined> {
    const { population, bounds = { width: 0, height: 0 } } = world.cells;
    if (Number(population) * span > MOST_SEPARATING || Math.max(bounds.width, bounds.height) > WIDEST_SEPARABLE)
      return undefined;
    const apart = yield* this.classify(world, yield* separate(world, rule, span, false), span);
    return apart.includes(undefined)
      ? yield* this.classify(world, yield* separate(world, rule, span, true), span)
      : apart;
  }

  private *classify({ space }: World, objects: readonly Point[][], span: number): Job<(Specimen | undefined)[]> {
    const specimens: (Specimen | undefined)[] = [];
    for (const points of objects) specimens.push(yield* this.taxonomy.classify(unwrapped(points, space), span));
    return specimens;
  }

  /** Those with the same velocity have been seen to leave each other alone through all their phases. */
  private *neverMeet(world: World, specimens: readonly Specimen[]): Job<boolean> {
    const { space } = world;
    const ships = specimens.filter(({ species }) => species.dx !== 0 || species.dy !== 0);
    const strangersTo = (ship: Specimen): Specimen[] =>
      specimens.filter(({ species }) => !sameVelocity(species, ship.species));
    if (space.edges === 'dead') return false;
    if (space.edges === 'unbounded') {
      for (const ship of ships) {
        if (strangersTo(ship).some((other) => mayMeet(ship, other))) return false;
        yield world.generation;
      }
      return true;
    }
    if (ships[0] && strangersTo(ships[0]).length === 0) return true;
    const roundTrip = specimens.map(({ species }) => roundTripOf(species, space)).reduce(leastCommonMultiple, 1);
    return roundTrip <= LONGEST_ROUND_TRIP && (yield* repeatsAfter(world, roundTrip, this.memoryMB));
  }
}

/** The commonest first. */
function censusOf(specimens: readonly (Specimen | undefined)[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const code of specimens.map((specimen) => specimen?.species.apgcode ?? UNNAMED).sort()) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
