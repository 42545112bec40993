// Live cells in groups, by nothing but how close they lie.
import type { Cells } from '../cells/cells';
import { forEachRun, type Run } from '../cells/runs';

/** Its runs are in reading order. */
export type Island = readonly [Run, ...Run[]];

/** One of some things that are being gathered into fewer. */
export class Group {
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

/** Cells are in one island if they are within `reach` of each other along both axes. With 1, they touch. */
export function islandsOf(cells: Cells, reach: number): Island[] {
  const all: { readonly run: Run; readonly group: Group }[] = [];
  // For this row and each one above it, the first run that may be in reach. Runs come in reading order, so none goes back.
  const firsts = Array.from({ length: reach + 1 }, () => 0);
  forEachRun(cells, (x, y, length, state) => {
    const group = new Group();
    firsts.forEach((first, up) => {
      for (let at = first, other = all[at]; other && other.run.y <= y - up; other = all[++at]) {
        if (other.run.y < y - up || other.run.x + other.run.length + reach <= x) firsts[up] = at + 1;
        else if (other.run.x < x + length + reach) other.group.join(group);
        else break;
      }
    });
    all.push({ run: { x, y, length, state }, group });
  });

  const islands = new Map<Group, [Run, ...Run[]]>();
  for (const { run, group } of all) if (!islands.get(group.root)?.push(run)) islands.set(group.root, [run]);
  return [...islands.values()];
}

/** The same for islands that are alike, wherever they are. */
export function shapeOf(island: Island): string {
  const [first] = island;
  return island.map(({ x, y, length, state }) => `${x - first.x} ${y - first.y} ${length} ${state}`).join();
}
