// Changing a world's settings, which works alike in the editor and on the command line.
import { populationOf, type Cells } from '../cells/cells';
import { cropped, translated } from '../cells/reshaping';
import { LifeError } from '../errors';
import type { Point, Size } from '../geometry';
import { MAX_SEED, MAX_SIDE, checkRange } from '../limits';
import { counted, dimensions } from '../phrases';
import { sameRule } from '../rules/rule';
import { parseRule, resolveRule } from '../rules/table';
import { areaOf, changedSpace, sameSpace, type Space, type SpaceChange } from '../topology/space';
import { unmarked } from './marks';
import { checkRuleFits, type World } from './world';

export interface SettingsChange extends SpaceChange {
  readonly rule?: string | undefined;
  /** The point that a resize keeps still, from (0, 0), the top-left corner and the default, to (1, 1). */
  readonly anchor?: Point | undefined;
  readonly seed?: number | undefined;
  /** The user has agreed to lose the cells that do not fit. */
  readonly mayCut?: boolean | undefined;
}

export class WouldCutCells extends LifeError {
  /** `needed` is the least size, and no less than was asked for, that keeps every cell, if the limit allows one. */
  constructor(
    size: Size,
    count: bigint,
    readonly needed: Size | undefined,
  ) {
    super(`a size of ${dimensions(size)} would cut off ${counted(count, 'live cell')}`);
  }
}

export function changeSettings(world: World, change: SettingsChange): World {
  const rule = change.rule === undefined ? world.rule : parseRule(change.rule);
  const seed = checkRange('the seed', change.seed ?? world.seed, 0, MAX_SEED);
  const space = changedSpace(world.space, change);
  checkRuleFits(rule, space.edges);

  // Marks that are to be dropped must neither decide where the rest goes, nor count as cut off.
  const before = rule.marks ? world : unmarked(world);
  const kept = fitted(before, space, change);
  const cells = sameRule(rule, before.rule) ? kept : rule.convert(kept, before.rule, seed);
  return { ...world, rule, seed, space, cells };
}

/** The world with a new text of its rule's table. A table goes by the states' numbers, so the cells keep theirs. */
export function withNewTable(world: World, table: string): World {
  const rule = resolveRule(world.rule.id, () => table);
  const [count, { census }] = [rule.states.length, world.cells];
  if (census.length >= count) {
    const cells = counted(populationOf(census.slice(count - 1)), 'cell');
    throw new LifeError(`the new one has only ${count} states, which would lose ${cells} in higher ones`);
  }
  checkRuleFits(rule, world.space.edges);
  return { ...world, rule };
}

function fitted({ cells, space: before }: World, space: Space, change: SettingsChange): Cells {
  const size = areaOf(space);
  if (!size || sameSpace(before, space)) return cells;
  const old = areaOf(before) ?? cells.bounds;
  if (!old) return cells;
  const anchor = areaOf(before) ? (change.anchor ?? { x: 0, y: 0 }) : { x: 0.5, y: 0.5 };
  // Truncating, so that growing and then shrinking again puts every cell back.
  const left = (width: number): number => old.x + Math.trunc((old.width - width) * anchor.x);
  const top = (height: number): number => old.y + Math.trunc((old.height - height) * anchor.y);
  const [x, y] = [left(size.width), top(size.height)];
  const kept = cropped(cells, { x, y, width: size.width, height: size.height });
  const lost = cells.population - kept.population;
  const { bounds } = cells;
  if (bounds && lost > 0n && !change.mayCut) {
    const width = leastSide(size.width, left, bounds.x, bounds.width);
    const height = leastSide(size.height, top, bounds.y, bounds.height);
    throw new WouldCutCells(size, lost, Math.max(width, height) <= MAX_SIDE ? { width, height } : undefined);
  }
  return translated(kept, -x, -y);
}

/** The shortest side from `side` up that covers a stretch, given where a side of each length starts. */
function leastSide(side: number, startOf: (side: number) => number, from: number, length: number): number {
  let least = Math.max(side, length);
  while (least <= MAX_SIDE && (startOf(least) > from || startOf(least) + least < from + length)) least++;
  return least;
}
