// What will become of one cell, and why, in the rule's own words.
import { Cells } from '../cells/cells';
import { DEAD, type State } from '../cells/tile';
import type { Point } from '../geometry';
import { coinKey, coins } from '../rules/coins';
import { rimOf } from '../rules/neighbourhood';
import { needsEdges, type Surroundings } from '../rules/rule';
import { topologyOf, type Space } from '../topology/space';
import { transitionAt, type Settings, type World } from './world';

export interface Fate {
  readonly next: State;
  readonly reason: string;
}

export function fateOf(world: World, cell: Point): Fate {
  const { rule, space, cells, seed, generation } = world;
  const surroundings: Surroundings = {
    own: cells.stateAt(cell),
    neighbours: placesAround(space, cell, rule.neighbourhood.offsets).map((point) =>
      point ? cells.stateAt(point) : DEAD,
    ),
    seed,
    coin: (toss) => (coins(coinKey(seed, generation), toss, cell.x, cell.y) >>> (cell.x % 32)) & 1,
  };
  const transition = transitionAt(world, generation);
  return { next: transition.next(surroundings), reason: transition.explain(surroundings) };
}

/**
 * The neighbours to outline, across a seam too. Of a wide neighbourhood they are only the rim, since hundreds of outlines
 * would hide the cells. On a narrow torus one cell may be there several times, and at a dead edge some are missing.
 */
export function neighboursOf({ rule, space }: Pick<Settings, 'rule' | 'space'>, cell: Point): Point[] {
  return placesAround(space, cell, rimOf(rule.neighbourhood)).filter((point) => point !== undefined);
}

/** One for each offset. */
function placesAround(space: Space, cell: Point, offsets: readonly Point[]): (Point | undefined)[] {
  const topology = topologyOf(space);
  return offsets.map(({ x, y }) => topology.land({ x: cell.x + x, y: cell.y + y }));
}

/** Whether a world with no live cell stays so. A bounded one does not, if its rule has births with no neighbours. */
export function staysEmpty(world: World): boolean {
  return fateOf({ ...world, cells: Cells.none }, { x: 0, y: 0 }).next === DEAD;
}

/** Whether a part of a world can be taken to the unbounded plane, and still follow the rule that it does here. */
export function runsAlikeUnbounded(world: World): boolean {
  // On the plane, a rule that gives birth to cells with no neighbours is run with live and dead swapped.
  return !needsEdges(world.rule) && staysEmpty(world);
}
