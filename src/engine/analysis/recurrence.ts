// Whether a whole world comes back to its own shape, in place or moved.
import { populationOf, type Cells } from '../cells/cells';
import { shifted } from '../cells/reshaping';
import { DEAD } from '../cells/tile';
import { lifted } from '../editing/placing';
import { modulo, type Point } from '../geometry';
import { advancing, withUniverse, type Job } from '../jobs';
import { broughtInside } from '../topology/areas';
import { topologyOf, type Space } from '../topology/space';
import type { Memory } from '../universe/allowance';
import type { Universe } from '../universe/universe';
import type { Velocity } from '../world/behaviour';
import type { World } from '../world/world';
import { pointsOf } from './points';

/** A torus with more live cells than this is not searched for a move. */
const MOST_MOVING_CELLS = 20_000;
const SAMPLE_CELLS = 32;

/** How `universe`, which was started from `first`, has moved, if it has that shape again. */
export function recurrenceIn(universe: Universe, first: World): Velocity | undefined {
  const period = universe.generation - first.generation;
  if (universe.hasTied || populationOf(universe.census()) !== first.cells.population) return undefined;
  const [before, now] = [first.cells, universe.snapshot()];
  if (now.equals(before)) return { period, dx: 0, dy: 0 };
  // Between dead edges, what moves will meet one.
  const { isPlane, isTorus } = topologyOf(first.space);
  const move = isPlane ? moveOnPlane(before, now) : isTorus ? moveOnTorus(before, now, first.space, period) : undefined;
  return move && { period, dx: move.x, dy: move.y };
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

/** Tries each live cell, nearest first, as where the first one has gone. Nothing goes more than a cell a generation. */
function moveOnTorus(before: Cells, now: Cells, space: Space, period: number): Point | undefined {
  if (before.population > MOST_MOVING_CELLS) return undefined;
  const topology = topologyOf(space);
  const [width, height] = [topology.x.length, topology.y.length];
  const sample = pointsOf(before).slice(0, SAMPLE_CELLS);
  const [anchor = { x: 0, y: 0 }] = sample;
  const shortest = (distance: number, side: number): number => modulo(distance + (side >> 1), side) - (side >> 1);
  const lengthOf = ({ x, y }: Point): number => Math.max(Math.abs(x), Math.abs(y));
  const isAlive = (cell: Point | undefined): boolean => cell !== undefined && now.stateAt(cell) !== DEAD;
  return pointsOf(now)
    .map(({ x, y }) => ({ x: shortest(x - anchor.x, width), y: shortest(y - anchor.y, height) }))
    .filter((move) => lengthOf(move) <= period)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .find(
      (move) =>
        sample.every(({ x, y }) => isAlive(topology.land({ x: x + move.x, y: y + move.y }))) &&
        lifted({ cells: now, space }, broughtInside({ ...move, width, height }, space)).cells.equals(before),
    );
}
