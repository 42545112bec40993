// Splitting a two-state world into objects that evolve independently.
//
// Each island of touching cells starts as a group, and the cells that follow inherit their group. Wherever a cell's
// fate is not the sum of what the groups around it would give it alone, those groups are one object.
import type { Point, Rect } from '../geometry';
import type { Job } from '../jobs';
import { MAX_SIDE } from '../limits';
import { needsEdges, type Transition } from '../rules/rule';
import { hasManyStates } from '../rules/states';
import { topologyOf } from '../topology/space';
import { isEndless } from '../topology/topology';
import { transitionAt, type World } from '../world/world';
import { CompactAxis } from './compact-axis';
import { pointsOf } from './points';

/** Cells are numbered row by row in a square of this side, which the limit on work keeps them within. */
const SIDE = 2 ** 26;
/** The work is done a cell at a time, in maps. */
const MOST_CELL_GENERATIONS = 2 ** 24;
const CELLS_A_MEGABYTE = 256;
const CELLS_BETWEEN_YIELDS = 2048;

/** The group of each live cell, by the cell's number. */
type Labels = Map<number, Group>;

/** A live neighbour, and which of the neighbourhood's offsets it is at. */
interface Neighbour {
  readonly group: Group;
  readonly place: number;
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

/** Where life spreads by itself, nothing evolves as it would alone. Else it is a matter of size. */
export function canSeparate({ rule, cells }: World, generations: number, memoryMB: number): boolean {
  const mostCells = Math.min(MOST_CELL_GENERATIONS / (generations + 1), CELLS_A_MEGABYTE * memoryMB);
  return !hasManyStates(rule) && !needsEdges(rule) && cells.population <= mostCells;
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
            generations + 1,
          );
    this.columns = axis('x');
    this.rows = axis('y');
  }

  numberOf({ x, y }: Point): number {
    return this.rows.numberOf(y) * SIDE + this.columns.numberOf(x);
  }

  pointOf(cell: number): Point {
    return { x: this.columns.placeOf(cell % SIDE), y: this.rows.placeOf(Math.floor(cell / SIDE)) };
  }

  /** For each of the neighbourhood's offsets, the cell that has this one there. None lies past a dead edge. */
  watchersOf(cell: number): (number | undefined)[] {
    const [{ x, y }, area] = [this.pointOf(cell), this.area];
    const { offsets, radius } = this.world.rule.neighbourhood;
    if (!area || (x >= radius && y >= radius && x < area.width - radius && y < area.height - radius)) {
      return offsets.map((offset) => cell - offset.y * SIDE - offset.x);
    }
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
    const transition = transitionAt(this.world, generation);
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
      const group = this.heirOf(transition, labels.get(cell), around);
      if (group) next.set(cell, group);
      if (work++ % CELLS_BETWEEN_YIELDS === 0) yield this.world.generation;
    }
    return next;
  }

  /** The group that a cell belongs to in the next generation, if it is alive then. */
  private heirOf(transition: Transition, own: Group | undefined, around: readonly Neighbour[]): Group | undefined {
    const isAlive = this.lives(transition, own !== undefined, around);
    const first = (own ?? around[0]?.group)?.root;
    if (around.every(({ group }) => group.root === first)) return isAlive ? first : undefined;

    const groups = [...new Set([own ?? [], around.map(({ group }) => group)].flat().map(({ root }) => root))];
    const heirs = groups.filter((root) =>
      this.lives(
        transition,
        own?.root === root,
        around.filter(({ group }) => group.root === root),
      ),
    );
    if (heirs.length === Number(isAlive)) return heirs[0];
    this.join(groups);
    return isAlive ? first : undefined;
  }

  private lives(transition: Transition, isAlive: boolean, around: readonly Neighbour[]): boolean {
    const neighbours = this.world.rule.neighbourhood.offsets.map(() => 0);
    for (const { place } of around) neighbours[place] = 1;
    return transition.next({ own: Number(isAlive), neighbours, seed: 0, coin: () => 0 }) === 1;
  }
}
