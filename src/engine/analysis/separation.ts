// Splitting a two-state world into objects that evolve independently.
//
// Each island of touching cells starts as a group, and the cells that follow inherit their group. Wherever a cell's
// fate is not the sum of what the groups around it would give it alone, those groups are one object.
import type { Point, Rect } from '../geometry';
import type { Job } from '../jobs';
import { MAX_SIDE } from '../limits';
import { topologyOf } from '../topology/space';
import { isEndless } from '../topology/topology';
import { NeedsEdges, transitionsOf, turnOf, type World } from '../world/world';
import { CompactAxis } from './compact-axis';
import { hasObjects } from './objects';
import { Outcomes, type LiveNeighbour } from './outcomes';
import { pointsOf } from './points';

/** Cells are numbered row by row in a square of this side, which the limit on work keeps them within. */
const SIDE = 2 ** 26;
/** The work is done a cell at a time, in maps. */
const MOST_CELL_GENERATIONS = 2 ** 24;
const CELLS_A_MEGABYTE = 256;
const CELLS_BETWEEN_YIELDS = 2048;

/** The group of each live cell, by the cell's number. */
type Labels = Map<number, Group>;

interface Neighbour extends LiveNeighbour {
  readonly group: Group;
}

class Group {
  private parent: Group = this;

  get root(): Group {
    let root = this.parent;
    while (root.parent !== root) root = root.parent;
    return (this.parent = root);
  }

  join(other: Group): void {
    other.root.parent = this.root;
  }
}

export function canSeparate(world: World, generations: number, memoryMB: number): boolean {
  const mostCells = Math.min(MOST_CELL_GENERATIONS / reachIn(world, generations), CELLS_A_MEGABYTE * memoryMB);
  return hasObjects(world) && world.cells.population <= mostCells;
}

/** How far from a live cell anything can be born or be a neighbour, within so many generations. */
function reachIn({ rule }: World, generations: number): number {
  return rule.neighbourhood.radius * (generations + 1);
}

/**
 * The objects as they are `generations` on, each of which has evolved in that time as it would have alone. With
 * `joinsSuccessors`, what takes another's place is one object with it, as the gliders between a gun and its eater are.
 */
export function* separate(world: World, generations: number, joinsSuccessors: boolean): Job<Point[][]> {
  const points = pointsOf(world.cells);
  const lattice = new Lattice(world, points, generations);
  const islands: Labels = new Map(points.map((point) => [lattice.numberOf(point), new Group()]));
  let work = 0;
  for (const [cell, group] of islands) {
    for (const other of lattice.watchersOf(cell)) islands.get(other ?? NaN)?.join(group);
    if (work++ % CELLS_BETWEEN_YIELDS === 0) yield world.generation;
  }

  // Two groups that are each independent of a third need not be so together, so a join means starting again.
  for (;;) {
    let labels = islands;
    const { joins } = lattice;
    for (let step = 0; step < generations; step++) labels = yield* lattice.step(labels, world.generation + step);
    if (joinsSuccessors) for (const [cell, group] of labels) lattice.join([group, islands.get(cell) ?? group]);
    if (lattice.joins > joins) continue;
    const objects = new Map<Group, Point[]>();
    for (const [cell, { root }] of labels) {
      if (!objects.has(root)) objects.set(root, []);
      objects.get(root)?.push(lattice.pointOf(cell));
      if (work++ % CELLS_BETWEEN_YIELDS === 0) yield world.generation;
    }
    return [...objects.values()];
  }
}

class Lattice {
  joins = 0;
  private readonly area: Rect | undefined;
  private readonly columns: CompactAxis;
  private readonly rows: CompactAxis;
  /** For each turn. */
  private readonly outcomes: readonly Outcomes[];

  constructor(
    private readonly world: World,
    points: readonly Point[],
    generations: number,
  ) {
    // On a torus, a cell can get from any side to the opposite one.
    const topology = topologyOf(world.space);
    this.area = topology.area;
    const axis = (along: keyof Point): CompactAxis =>
      !isEndless(topology[along])
        ? new CompactAxis([0], MAX_SIDE)
        : new CompactAxis(
            points.map((point) => point[along]),
            reachIn(world, generations),
          );
    this.columns = axis('x');
    this.rows = axis('y');
    const places = world.rule.neighbourhood.offsets.length;
    this.outcomes = transitionsOf(world).map((transition) => new Outcomes(transition, places));
  }

  numberOf({ x, y }: Point): number {
    return this.rows.numberOf(y) * SIDE + this.columns.numberOf(x);
  }

  pointOf(cell: number): Point {
    return { x: this.columns.placeOf(cell % SIDE), y: this.rows.placeOf(Math.floor(cell / SIDE)) };
  }

  /** For each of the neighbourhood's offsets, the cell that has this one there. None lies past a dead edge. */
  watchersOf(cell: number): (number | undefined)[] {
    const { offsets } = this.world.rule.neighbourhood;
    if (!this.isNearEdge(cell)) return offsets.map((offset) => cell - offset.y * SIDE - offset.x);
    const { x, y } = this.pointOf(cell);
    const topology = topologyOf(this.world.space);
    const points = offsets.map((offset) => topology.land({ x: x - offset.x, y: y - offset.y }));
    return points.map((point) => point && this.numberOf(point));
  }

  join([first, ...others]: readonly Group[]): void {
    for (const other of others) {
      if (other.root !== first?.root) this.joins++;
      first?.join(other);
    }
  }

  *step(labels: Labels, generation: number): Job<Labels> {
    const outcomes = this.outcomes[turnOf(this.world, generation)];
    if (!outcomes) throw new NeedsEdges(this.world.rule);
    const neighbours = new Map<number, Neighbour[]>(Array.from(labels.keys(), (cell) => [cell, []]));
    let work = 0;
    for (const [cell, { root }] of labels) {
      this.watchersOf(cell).forEach((watcher, place) => {
        const neighbour = { group: root, place };
        if (watcher !== undefined && !neighbours.get(watcher)?.push(neighbour)) neighbours.set(watcher, [neighbour]);
      });
      if (work++ % CELLS_BETWEEN_YIELDS === 0) yield this.world.generation;
    }
    const next: Labels = new Map();
    for (const [cell, around] of neighbours) {
      const group = this.heirOf(outcomes, labels.get(cell), around);
      if (group) next.set(cell, group);
      if (work++ % CELLS_BETWEEN_YIELDS === 0) yield this.world.generation;
    }
    return next;
  }

  private isNearEdge(cell: number): boolean {
    const { area } = this;
    if (!area) return false;
    const { x, y } = this.pointOf(cell);
    const { radius } = this.world.rule.neighbourhood;
    return x < radius || y < radius || x >= area.width - radius || y >= area.height - radius;
  }

  /** The group that a cell belongs to in the next generation, if it is alive then. */
  private heirOf(outcomes: Outcomes, own: Group | undefined, around: readonly Neighbour[]): Group | undefined {
    const isAlive = outcomes.isAliveNext(own !== undefined, around);
    const first = (own ?? around[0]?.group)?.root;
    if (around.every(({ group }) => group.root === first)) return isAlive ? first : undefined;

    const groups = own ? [own.root] : [];
    for (const { group } of around) if (!groups.includes(group.root)) groups.push(group.root);
    const heirs = groups.filter((root) =>
      outcomes.isAliveNext(
        own?.root === root,
        around.filter(({ group }) => group.root === root),
      ),
    );
    if (heirs.length === Number(isAlive)) return heirs[0];
    this.join(groups);
    return isAlive ? first : undefined;
  }
}
