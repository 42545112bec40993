// What a world is. Every answer but `unknown` is proved, by running it.
import { populationOf } from '../cells/cells';
import { advancing, drop, withUniverse, type Job } from '../jobs';
import { DEFAULT_MEMORY_MB, MAX_GENERATION, OutOfRange, PastLastGeneration } from '../limits';
import { topologyOf } from '../topology/space';
import type { Memory } from '../universe/allowance';
import { worldNow } from '../universe/start';
import type { Universe } from '../universe/universe';
import { leastCommonMultiple, roundTripOf, type Velocity } from '../world/behaviour';
import { staysEmpty } from '../world/fate';
import { unmarked } from '../world/marks';
import { populationIn } from '../world/summary';
import type { World } from '../world/world';
import { activityOf, type Activity } from './activity';
import { Landmark, cycleOf } from './cycles';
import { growthOf } from './growth';
import { hasObjects, type Specimen } from './objects';
import { isUnhindered } from './obstacles';
import { pointsOf } from './points';
import { recurrenceIn, recurrenceOf } from './recurrence';
import { Settler, censusOf, type Counts } from './settling';
import { growthAtEnd, periodAtEnd, spanToTry } from './signs';

interface Parts {
  readonly apgcode?: string | undefined;
  /** Present only if the pattern is made of several objects. */
  readonly census?: Counts | undefined;
}

/** As `life identify --json` prints it. */
export type Identity =
  | ({ readonly kind: 'still-life'; readonly period: number } & Parts)
  | ({ readonly kind: 'oscillator'; readonly period: number } & Parts & Partial<Activity>)
  | ({ readonly kind: 'spaceship' } & Parts & Velocity & Partial<Activity>)
  | { readonly kind: 'gun'; readonly period: number; readonly output: Counts | undefined }
  | ({ readonly kind: 'puffer'; readonly output: Counts | undefined } & Velocity)
  | { readonly kind: 'dies'; readonly at: number }
  | { readonly kind: 'settles'; readonly at: number; readonly population: bigint; readonly census: Counts }
  | { readonly kind: 'unknown'; readonly searched: number };

export interface Search {
  readonly memoryMB?: Memory | undefined;
  /** How many generations to try. By default there is a limit on the work too, which a growing pattern meets sooner. */
  readonly limit?: number | undefined;
  /** That limit on the work, as the sum of the populations of the generations tried. */
  readonly mostWork?: number;
}

/** Enough for the methuselahs in the library, twice over. */
const DEFAULT_LIMIT = 60_000;
const DEFAULT_WORK = 1e9;
const LEAST_SEARCH = 64;
const MOST_CODED_CELLS = 10_000;
const LONGEST_DISGUISE = 4096;

/** Yields the generation that the search has got to. Marks are left out, unless they affect the live cells. */
export function* identify(
  world: World,
  { memoryMB: memory = DEFAULT_MEMORY_MB, ...limits }: Search = {},
): Job<Identity> {
  const progress = { generation: world.generation };
  const job = described(world, memory, limits, progress);
  try {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
      yield progress.generation;
    }
  } catch (error) {
    if (!(error instanceof OutOfRange || error instanceof PastLastGeneration)) throw error;
    return { kind: 'unknown', searched: progress.generation - world.generation };
  } finally {
    drop(job);
  }
}

function* described(world: World, memory: Memory, limits: Search, progress: { generation: number }): Job<Identity> {
  const first = (yield* isUnhindered(world, memory)) ? unmarked(world) : world;
  if (staysEmpty(first) && !first.cells.root) return { kind: 'dies', at: first.generation };
  const identity = yield* withUniverse(first, memory, (universe) => examine(first, universe, memory, limits, progress));
  if (identity.kind !== 'oscillator' && identity.kind !== 'spaceship') return identity;
  const activity = yield* activityOf(first, identity.period, memory);
  return { ...identity, ...activity, ...(identity.kind === 'spaceship' && { volatility: undefined }) };
}

function* examine(
  first: World,
  universe: Universe,
  memory: Memory,
  { limit, mostWork = DEFAULT_WORK }: Search,
  progress: { generation: number },
): Job<Identity> {
  const settler = new Settler(first, memory);
  const landmark = new Landmark(first);
  const populations: number[] = [];
  const most = limit ?? DEFAULT_LIMIT;
  let [work, nextTry, tries, nextGrowthTry] = [0, 16, 0, 0];
  while (populations.length < most && (limit !== undefined || work < mostWork || populations.length < LEAST_SEARCH)) {
    yield* advancing(universe, 1);
    progress.generation = universe.generation;
    const counts = universe.census();
    const population = populationOf(counts);
    if (population === 0n && staysEmpty(first)) return { kind: 'dies', at: universe.generation };
    const velocity = population === first.cells.population && recurrenceIn(universe, first);
    if (velocity) return yield* periodic(first, velocity, settler, memory);

    landmark.look(universe, counts);
    work += workOf(population, first.rule.neighbourhood.radius);
    if (populations.push(Number(population)) < Math.min(nextTry, most)) continue;
    nextTry = Math.ceil(1.25 * nextTry);
    // Where ships escape, the cells never repeat, and a repeating population is the only sign of settling. But an
    // object's period may be longer than its population's, and a full colour world's population never changes. So the
    // landmark's span is tried too.
    const period = periodAtEnd(populations);
    tries = period ? tries + 1 : 0;
    const guess = period && spanToTry(period, tries - 1);
    for (const span of [guess, landmark.span]) {
      const identity = span && (yield* settled(first, worldNow(first, universe), span, settler, memory));
      if (identity) return identity;
    }

    const pace = period ? undefined : growthAtEnd(populations);
    if (!pace || populations.length < nextGrowthTry) continue;
    nextGrowthTry = 2 * populations.length;
    const last = limit === undefined ? MAX_GENERATION : first.generation + limit;
    const identity = yield* growing(worldNow(first, universe), pace, last, settler, memory);
    if (identity) return identity;
  }
  return { kind: 'unknown', searched: populations.length };
}

/**
 * What one generation counts towards `mostWork`. In a wide rule each cell costs more, and even a single cell makes the
 * engine step all that is in its range.
 */
function workOf(population: bigint, radius: number): number {
  return Math.min(radius, 4) * Number(population) + 16 * (radius ** 2 - 1);
}

/**
 * The identity of a world that has settled by `later`. Returns undefined unless `later` is made of final objects whose
 * periods all divide `span`.
 */
function* settled(
  first: World,
  later: World,
  span: number,
  settler: Settler,
  memory: Memory,
): Job<Identity | undefined> {
  const settlement = yield* settler.settle(later, span);
  if (!settlement) return undefined;
  const { world, census, roundTrip } = settlement;
  if (world.generation === first.generation) {
    // The whole may yet recur, if its period is longer than the search has been so far.
    const velocity = yield* recurrenceOf(first, span, memory);
    if (velocity) return yield* periodic(first, velocity, settler, memory);
    const cycle = roundTrip && (yield* cycleOf(first, first, roundTrip, memory));
    if (cycle) return { kind: 'oscillator', period: cycle.period, census };
  }
  return { kind: 'settles', at: world.generation, population: populationIn(world.rule, world.cells.census), census };
}

/**
 * Tries to prove that the world is a gun or a puffer, given that its population rises by the same amount every `pace`
 * generations.
 */
function* growing(
  world: World,
  pace: number,
  last: number,
  settler: Settler,
  memory: Memory,
): Job<Identity | undefined> {
  if (!topologyOf(world.space).isPlane || world.rule.marks) return undefined;
  // A population shows neither a glider's period, nor that an engine has come back turned or mirrored.
  for (const span of new Set([1, 2, 4].map((times) => leastCommonMultiple(times * pace, 4)))) {
    const growth = yield* growthOf(world, span, last, memory);
    if (!growth) continue;
    const { period, dx, dy, batches } = growth;
    const specimens: (Specimen | undefined)[] = [];
    for (const batch of batches)
      specimens.push(...((yield* settler.sorter.specimensOf(batch.world, batch.period)) ?? [undefined]));
    const counts = Object.entries(censusOf(specimens)).map(([code, count]) => [code, (count * period) / span] as const);
    const isTold = !specimens.includes(undefined) && counts.every(([, count]) => Number.isInteger(count));
    const output = isTold ? Object.fromEntries(counts) : undefined;
    return dx === 0 && dy === 0 ? { kind: 'gun', period, output } : { kind: 'puffer', period, dx, dy, output };
  }
  return undefined;
}

function* periodic(world: World, velocity: Velocity, settler: Settler, memory: Memory): Job<Identity> {
  const { space, cells, generation } = world;
  const { period, dx, dy } = velocity;
  const canHaveCode = hasObjects(world) && cells.population <= MOST_CODED_CELLS;
  const apgcode = canHaveCode
    ? (yield* settler.sorter.taxonomy.classify(pointsOf(cells), generation, period))?.species.apgcode
    : undefined;
  const parts = yield* settler.sorter.specimensOf(world, period);
  const census = parts && parts.length > 1 ? censusOf(parts) : undefined;
  // On a Klein bottle, a lone ship comes back to its place. The world is then an oscillator, but the object is not.
  if (dx === 0 && dy === 0 && apgcode?.startsWith('xq'))
    return { kind: 'oscillator', period, census: census ?? { [apgcode]: 1 } };
  if (dx === 0 && dy === 0) return { kind: period === 1 ? 'still-life' : 'oscillator', period, apgcode, census };

  // Oscillators that are evenly spaced round a torus or a tube, and out of step, look as if they had moved.
  const topology = topologyOf(space);
  if (topology.joins.length > 0 && !apgcode) {
    const roundTrip = roundTripOf(velocity, topology);
    const specimens = roundTrip <= LONGEST_DISGUISE ? yield* settler.sorter.specimensOf(world, roundTrip) : undefined;
    const standsStill = specimens?.every((specimen) => specimen?.species.dx === 0 && specimen.species.dy === 0);
    const cycle = standsStill && (yield* cycleOf(world, world, roundTrip, memory));
    if (cycle) return { kind: 'oscillator', period: cycle.period, census };
  }
  return { kind: 'spaceship', period, dx, dy, apgcode, census };
}
