// Whether a whole world comes back to its own shape, in place or moved.
import { sameCensus, type Cells } from '../cells/cells';
import { shifted } from '../cells/reshaping';
import type { State } from '../cells/tile';
import { lifted } from '../editing/placing';
import { modulo, type Point } from '../geometry';
import { advancing, withUniverse, type Job } from '../jobs';
import { isOdd, lengthOf } from '../rules/neighbourhood';
import { broughtInside } from '../topology/areas';
import { topologyOf } from '../topology/space';
import type { Memory } from '../universe/allowance';
import type { Universe } from '../universe/universe';
import type { Velocity } from '../world/behaviour';
import { turnOf, type World } from '../world/world';
import { pointsOf } from './points';

/** A torus with more live cells than this is not searched for a move. */
const MOST_MOVING_CELLS = 20_000;
const SAMPLE_CELLS = 32;

/** How `universe`, which was started from `first`, has moved, if it has that shape again. */
export function recurrenceIn(universe: Universe, first: World): Velocity | undefined {
  const period = universe.generation - first.generation;
  if (universe.hasTied || turnOf(first, period) !== 0) return undefined;
  if (!sameCensus(universe.census(), first.cells.census)) return undefined;
  const [before, now] = [first.cells, universe.snapshot()];
  if (now.equals(before)) return { period, dx: 0, dy: 0 };
  // Between dead edges, what moves will meet one.
  const { isPlane, isTorus } = topologyOf(first.space);
  const move = isPlane ? moveOnPlane(before, now) : isTorus ? moveOnTorus(first, now, period) : undefined;
  return move && keepsFuture(move, first) ? { period, dx: move.x, dy: move.y } : undefined;
}

/** Where the neighbourhood alternates, each cell must land on one that faces the same way, across a seam too. */
function keepsFuture(move: Point, { rule, space }: World): boolean {
  const { x, y } = topologyOf(space);
  const crossesOddSeam = (move.x !== 0 && x.length % 2 === 1) || (move.y !== 0 && y.length % 2 === 1);
  return !rule.neighbourhood.alternates || !(isOdd(move) || crossesOddSeam);
}

/** The first recurrence within so many generations. */
export function recurrenceOf(world: World, most: number, memory: Memory): Job<Velocity | undefined> {
  return withUniverse(world, memory, function* (universe) {
    for (let step = 0; step < most; step++) {
      yield* advancing(universe, 1);
      const velocity = recurrenceIn(universe, world);
      if (velocity) return velocity;
    }
    return undefined;
  });
}

function moveOnPlane(before: Cells, now: Cells): Point | undefined {
  const [from, to] = [before.bounds, now.bounds];
  if (!from || from.width !== to?.width || from.height !== to.height) return undefined;
  const move = { x: to.x - from.x, y: to.y - from.y };
  return shifted(before, move.x, move.y).equals(now) ? move : undefined;
}

/** Tries each live cell, nearest first, as where the first one has gone. Nothing outruns the rule's radius. */
function moveOnTorus({ cells: before, space, rule }: World, now: Cells, period: number): Point | undefined {
  if (before.population > MOST_MOVING_CELLS) return undefined;
  const topology = topologyOf(space);
  const [width, height] = [topology.x.length, topology.y.length];
  const { radius, lattice } = rule.neighbourhood;
  const sample = pointsOf(before)
    .slice(0, SAMPLE_CELLS)
    .map((cell) => ({ ...cell, state: before.stateAt(cell) }));
  const [anchor = { x: 0, y: 0 }] = sample;
  const shortest = (distance: number, side: number): number => modulo(distance + (side >> 1), side) - (side >> 1);
  const stateNow = (cell: Point | undefined): State | undefined => cell && now.stateAt(cell);
  return pointsOf(now)
    .map(({ x, y }) => ({ x: shortest(x - anchor.x, width), y: shortest(y - anchor.y, height) }))
    .filter((move) => lengthOf(move, 'square') <= radius * period)
    .sort((a, b) => lengthOf(a, lattice) - lengthOf(b, lattice))
    .find(
      (move) =>
        sample.every(({ x, y, state }) => stateNow(topology.land({ x: x + move.x, y: y + move.y })) === state) &&
        lifted({ cells: now, space }, broughtInside({ ...move, width, height }, space)).cells.equals(before),
    );
}
