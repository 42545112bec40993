// Sorting a world into specimens. Ash is made of the same few clusters over and over, so each is worked on once.
import { CellsBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import { withRuns } from '../cells/runs';
import { advancing, withUniverse, type Job } from '../jobs';
import { topologyOf } from '../topology/space';
import { megabytesOf, type Memory } from '../universe/allowance';
import type { Universe } from '../universe/universe';
import { turnOf, type World } from '../world/world';
import { repeatsAfter } from './cycles';
import { islandsOf, shapeOf, type Island } from './islands';
import { Taxonomy, type Specimen } from './objects';
import { canSeparate, separate } from './separation';

const OBJECTS_BETWEEN_YIELDS = 256;

/** An object whose species could not be found is `undefined`. */
type Specimens = (Specimen | undefined)[];

/**
 * Splits worlds into objects, and finds the species of each. One sorter can serve many worlds with the same rule and
 * space.
 */
export class Sorter {
  readonly taxonomy: Taxonomy;
  /** The objects of each cluster that has been sorted. Their corners are relative to the cluster's first cell. */
  private readonly known = new Map<string, Specimens>();
  private runsKnown = 0;

  constructor(
    settings: Pick<World, 'rule' | 'space'>,
    private readonly memory: Memory,
  ) {
    this.taxonomy = new Taxonomy(settings, memory);
  }

  /** How much it remembers, in cells and runs. It forgets nothing. */
  get size(): number {
    return this.taxonomy.cellsKnown + this.runsKnown;
  }

  /**
   * The objects as they are `span` generations on, or undefined if this world cannot be split into objects. To save
   * starting a universe, the caller may lend one that is at `world` already. It is advanced by fewer than `span`
   * generations.
   */
  *specimensOf(world: World, span: number, lent?: Universe): Job<Specimens | undefined> {
    if (!canSeparate(world, span, megabytesOf(this.memory))) return undefined;
    const watch = (universe: Universe): Job<Island[]> => clustersOf(world, universe, span);
    const { isPlane } = topologyOf(world.space);
    const clusters = isPlane && (yield* lent ? watch(lent) : withUniverse(world, this.memory, watch));
    const sort = (joinsSuccessors: boolean): Job<Specimens> =>
      clusters ? this.sortEach(clusters, world, span, joinsSuccessors) : this.sort(world, span, joinsSuccessors);
    const apart = yield* sort(false);
    return apart.includes(undefined) ? yield* sort(true) : apart;
  }

  private *sortEach(clusters: readonly Island[], world: World, span: number, joinsSuccessors: boolean): Job<Specimens> {
    const specimens: Specimens = [];
    const occasion = `${turnOf(world, world.generation)} ${span} ${joinsSuccessors}: `;
    for (const cluster of clusters) {
      const [{ x, y }] = cluster;
      const key = occasion + shapeOf(cluster);
      let parts = this.known.get(key);
      if (!parts) {
        const cells = withRuns(Cells.none, cluster);
        parts = (yield* this.sortCluster({ ...world, cells }, span, joinsSuccessors)).map((part) =>
          movedSpecimen(part, -x, -y),
        );
        this.runsKnown += cluster.length;
        this.known.set(key, parts);
      }
      for (const part of parts) {
        if (specimens.push(movedSpecimen(part, x, y)) % OBJECTS_BETWEEN_YIELDS === 0) yield world.generation;
      }
    }
    return specimens;
  }

  /** Most clusters are still lifes or blinkers, and those need be run for only two generations, not the whole span. */
  private *sortCluster(cluster: World, span: number, joinsSuccessors: boolean): Job<Specimens> {
    const isSimple = span > 2 && span % 2 === 0 && (yield* repeatsAfter(cluster, 2, this.memory));
    return yield* this.sort(cluster, isSimple ? 2 : span, joinsSuccessors);
  }

  private *sort(world: World, span: number, joinsSuccessors: boolean): Job<Specimens> {
    const specimens: Specimens = [];
    for (const points of yield* separate(world, span, joinsSuccessors)) {
      const specimen = yield* this.taxonomy.classify(points, world.generation + span, span);
      if (specimens.push(specimen) % OBJECTS_BETWEEN_YIELDS === 0) yield world.generation;
    }
    return specimens;
  }
}

/**
 * Splits the cells into clusters that stay too far apart to interact for the given number of generations: no cell has
 * neighbours in two of them. `universe` must be at `world`.
 */
function* clustersOf(world: World, universe: Universe, generations: number): Job<Island[]> {
  const envelope = new CellsBuilder();
  for (let step = 0; step < generations; step++) {
    if (step > 0) yield* advancing(universe, 1);
    for (const tile of universe.tiles()) envelope.addTile(tile);
  }
  return islandsOf(world.cells, 2 * world.rule.neighbourhood.radius, envelope.build());
}

function movedSpecimen(specimen: Specimen | undefined, dx: number, dy: number): Specimen | undefined {
  return specimen && { species: specimen.species, corner: { x: specimen.corner.x + dx, y: specimen.corner.y + dy } };
}
