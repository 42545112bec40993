// What will become of a world: a later generation to look at, and what is in it.
import { worldAfter, type Job } from '../jobs';
import { counted, grouped, sentence } from '../phrases';
import { topologyOf } from '../topology/space';
import type { Memory } from '../universe/allowance';
import { unmarked } from '../world/marks';
import { populationIn } from '../world/summary';
import type { World } from '../world/world';
import { identify, type Identity } from './identify';
import { cellsWhen } from './objects';
import { findingsOf, reportOn, type Report } from './report';
import { censusOf } from './settling';
import { Sorter } from './sorting';

export interface Outcome extends Report {
  /** The generation that shows it best. */
  readonly world: World;
}

/** A gun or a puffer is shown after so many of its periods. */
const PERIODS_OF_GROWTH = 6;
const LONGEST_FLIGHT = 1000;
/** An object is counted if it is left alone for so many generations. No common one has a longer period. */
const UNDISTURBED_FOR = 16;
/** Telling objects apart is slow while they are still reacting. */
const MOST_COUNTED_CELLS = 5000;

/** How a world ends, as Identify proves it. */
export function* outcomeOf(world: World, memory: Memory): Job<Outcome> {
  const identity = yield* identify(world, { memoryMB: memory });
  const report = reportOn(identity, world);
  const isFinalNow = identity.kind === 'settles' && identity.at === world.generation;
  if (!isFinalNow || !report.findings.some(({ apgcode }) => apgcode?.startsWith('xq')))
    return { ...report, world: yield* worldAfter(world, generationsToShow(identity, world), memory) };
  // Two gliders that fly at each other are level after twice their distance, so by now they are seen to have missed.
  const { width = 0, height = 0 } = world.cells.bounds ?? {};
  const flight = Math.min(3 * Math.max(width, height), LONGEST_FLIGHT);
  return { ...report, verdict: 'Nothing collides.', world: yield* worldAfter(world, flight, memory) };
}

function generationsToShow(identity: Identity, { generation }: World): number {
  switch (identity.kind) {
    case 'still-life':
    case 'oscillator':
    case 'spaceship':
      return 0;
    case 'gun':
    case 'puffer':
      return PERIODS_OF_GROWTH * identity.period;
    case 'dies':
    case 'settles':
      return identity.at - generation;
    case 'unknown':
      return identity.searched;
  }
}

/** The population of one generation, and those of its objects that are complete and at peace, though all else may not be. */
export function* contentsOf(world: World, memory: Memory): Job<Report> {
  const population = populationIn(world.rule, world.cells.census);
  const size = `population ${grouped(population)}`;
  if (population > MOST_COUNTED_CELLS) return { verdict: sentence(`${size}, which is too many to sort`), findings: [] };
  // Marks that affect the live cells are left out too: an object that they will disturb is still there now.
  const life = unmarked(world);
  const specimens = yield* new Sorter(life, memory).specimensOf(life, UNDISTURBED_FOR);
  if (!specimens) return { verdict: sentence(size), findings: [] };

  const [topology, stateAt] = [topologyOf(life.space), life.cells.reader()];
  const present = specimens.flatMap((specimen) => {
    const cells = specimen ? cellsWhen(specimen, -UNDISTURBED_FOR).map((point) => topology.land(point)) : [];
    return specimen && cells.every((cell) => cell && stateAt(cell)) ? { specimen, cells: cells.length } : [];
  });
  const others = present.reduce((left, { cells }) => left - cells, Number(population));
  return {
    verdict: sentence(others > 0 && present.length > 0 ? `${size}: these, and ${counted(others, 'other cell')}` : size),
    findings: findingsOf(censusOf(present.map(({ specimen }) => specimen)), world.rule),
  };
}
