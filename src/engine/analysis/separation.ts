// Splitting a two-state world into objects that evolve independently.
//
// Each island of touching cells starts as a group, and the cells that follow inherit their group. Wherever a cell's
// fate is not the sum of what the groups around it would give it alone, those groups are one object.
import type { Point, Rect } from '../geometry';
import type { Job } from '../jobs';
import { MAX_SIDE } from '../limits';
import type { BirthSurvival } from '../rules/rule';
import { topologyOf } from '../topology/space';
import { isEndless } from '../topology/topology';
import { NEIGHBOURS, neighboursOf } from '../world/neighbours';
import type { World } from '../world/world';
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
  return !rule.fillsPlane && cells.population <= mostCells;
}

/**
 * The objects as they are `generations` on, each of which has evolved in that time as it would have alone. With
 * `joinsSuccessors`, what takes another's place is one object with it, as the gliders between a gun and its eater are.
 */
export function* separate(
  world: World,
  rule: BirthSurvival,
  generations: number,
  joinsSuccessors: boolean,
): Job<Point[][]> {
  const points = pointsOf(world.cells);
  const lattice = new Lattice(world, rule, points, generations);
  const islands: Labels = new Map(points.map((point) => [lattice.numberOf(point), new Group()]));
  let work = 0;
  for (const [cell, group] of islands) {
    for (const other of lattice.around(cell)) islands.get(other)?.join(group);
    if (work++ % CELLS_BETWEEN_YIELDS === 0) yield world.generation;
  }

  // Two groups that are each independent of a third need not be so together, so a join means starting again.
  for (;;) {
    let labels = islands;
    const { joins } = lattice;
    for (let step = 0; step < generations; step++) labels = yield* lattice.step(labels);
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
    private readonly rule: BirthSurvival,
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

  around(cell: number): number[] {
    const [{ x, y }, area] = [this.pointOf(cell), this.area];
    if (!area || (x > 0 && y > 0 && x < area.width - 1 && y < area.height - 1)) {
      return NEIGHBOURS.map((step) => cell + step.y * SIDE + step.x);
    }
    return neighboursOf(this.world, { x, y }).map((point) => this.numberOf(point));
  }

  join([first, ...others]: readonly Group[]): void {
    for (const other of others) {
      if (other.root !== first?.root) this.joins++;
      first?.join(other);
    }
  }

  *step(labels: Labels): Job<Labels> {
    const neighbours = new Map<number, Group[]>(Array.from(labels.keys(), (cell) => [cell, []]));
    let work = 0;
    for (const [cell, { root }] of labels) {
      for (const other of this.around(cell)) if (!neighbours.get(other)?.push(root)) neighbours.set(other, [root]);
      if (work++ % CELLS_BETWEEN_YIELDS === 0) yield this.world.generation;
    }
    const next: Labels = new Map();
    for (const [cell, groups] of neighbours) {
      const group = this.heirOf(labels.get(cell), groups);
      if (group) next.set(cell, group);
      if (work++ % CELLS_BETWEEN_YIELDS === 0) yield this.world.generation;
    }
    return next;
  }

  /** The group that a cell belongs to in the next generation, if it is alive then. */
  private heirOf(own: Group | undefined, around: readonly Group[]): Group | undefined {
    const lives = (isAlive: boolean, count: number): boolean =>
      (((isAlive ? this.rule.survival : this.rule.birth) >> count) & 1) === 1;
    const isAlive = lives(own !== undefined, around.length);
    const first = (own ?? around[0])?.root;
    if (around.every(({ root }) => root === first)) return isAlive ? first : undefined;

    const groups = [...new Set([own ?? [], around].flat().map(({ root }) => root))];
    const heirs = groups.filter((group) =>
      lives(own?.root === group, around.filter(({ root }) => root === group).length),
    );
    if (heirs.length === Number(isAlive)) return heirs[0];
    this.join(groups);
    return isAlive ? first : undefined;
  }
}
