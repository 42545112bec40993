// The rules as docs/rules.md states them, one cell at a time. It shares no logic with the engine.
import { CellsBuilder } from '../../src/engine/cells/builder';
import { forEachRun } from '../../src/engine/cells/runs';

function mix(h: number) {
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h ^ (h >>> 16)) >>> 0;
}

function coin(seed: number, generation: number, x: number, y: number, toss: number) {
  const key = mix(mix(mix(seed ^ 0x9e3779b9) ^ (generation % 2 ** 32)) ^ Math.floor(generation / 2 ** 32));
  const word = mix(mix(toss * 2 ** 23 + y * 2 ** 9 + Math.floor(x / 32)) ^ key);
  return (word >>> (x % 32)) & 1;
}

function vote(counts: Uint8Array, own: number, seed: number, generation: number, x: number, y: number) {
  const most = Math.max(counts[1], counts[2], counts[3]);
  if (most === 0) return own;
  const first = counts[1] === most ? 1 : counts[2] === most ? 2 : 3;
  const last = counts[3] === most ? 3 : counts[2] === most ? 2 : 1;
  if (first === last) return first;
  if (counts[1] !== counts[2] || counts[2] !== counts[3]) return coin(seed, generation, x, y, 0) ? last : first;
  for (let toss = 1; ; toss += 2) {
    const colour = coin(seed, generation, x, y, toss) + 2 * coin(seed, generation, x, y, toss + 1);
    if (colour !== 0) return colour;
  }
}

const PREDATOR = [0, 3, 1, 2];

/** What a cell of each state adds to its neighbours' tallies, which have a hexadecimal digit for each live state. */
const WEIGHTS = [0, 0x1, 0x10, 0x100];

/** Writes the weight of each cell into a grid with a rim, which is dead, or on a torus a copy of the far side. */
function weigh(grid: Uint8Array, weights: Uint16Array, { width, height, edges }, idle: number) {
  const rim = edges === 'wrap' ? 1 : 0;
  for (let y = idle - rim; y < height - idle + rim; y++) {
    const [from, to] = [((y + height) % height) * width, (y + 1) * (width + 2) + 1];
    for (let x = idle; x < width - idle; x++) weights[to + x] = WEIGHTS[grid[from + x]];
    if (rim) [weights[to - 1], weights[to + width]] = [weights[to + width - 1], weights[to]];
  }
}

/** One generation of a grid that has a byte for each cell. Those within `idle` of an edge are known to stay dead. */
function stepGrid(grid: Uint8Array, weights: Uint16Array, { rule, space, seed }, generation: number, idle: number) {
  const { width, height } = space;
  const [, ...digits] = /^B(\d*)\/S(\d*)$/.exec(rule.id === 'conway' ? 'B3/S23' : rule.id) ?? [];
  const [birth, survival] = digits.map((counts) => [...counts].reduce((mask, count) => mask | (1 << Number(count)), 0));
  const isTwoState = digits.length > 0;
  const eats = rule.id === 'cyclical-eating';
  const counts = new Uint8Array(4);
  weigh(grid, weights, space, idle);
  for (let y = idle; y < height - idle; y++) {
    for (let x = idle; x < width - idle; x++) {
      const above = y * (width + 2) + x;
      const level = above + width + 2;
      const below = level + width + 2;
      let tally = weights[above] + weights[above + 1] + weights[above + 2];
      tally += weights[level] + weights[level + 2];
      tally += weights[below] + weights[below + 1] + weights[below + 2];
      const at = y * width + x;
      const own = grid[at];
      if (isTwoState) {
        grid[at] = ((own ? survival : birth) >> tally) & 1;
        continue;
      }
      for (let state = 1; state <= 3; state++, tally >>= 4) counts[state] = tally & 15;
      if (eats && own) grid[at] = counts[PREDATOR[own]] >= 3 ? PREDATOR[own] : own;
      else grid[at] = vote(counts, own, seed, generation, x, y);
    }
  }
}

export function gridOf(cells, area) {
  const grid = new Uint8Array(area.width * area.height);
  forEachRun(cells, (x, y, length, state) => {
    const start = (y - area.y) * area.width + (x - area.x);
    grid.fill(state, start, start + length);
  });
  return grid;
}

export function cellsOf(grid: Uint8Array, area) {
  const builder = new CellsBuilder();
  grid.forEach((state, at) => {
    if (state) builder.fill(area.x + (at % area.width), area.y + Math.floor(at / area.width), 1, state);
  });
  return builder.build();
}

/** An unbounded world runs in a box so large that nothing can reach its edge. */
export function oracleAfter(generations: number, world) {
  const box = world.cells.bounds ?? { x: 0, y: 0, width: 1, height: 1 };
  const margin = generations + 1;
  const area =
    world.space.edges === 'unbounded'
      ? { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin }
      : { x: 0, y: 0, width: world.space.width, height: world.space.height };
  const { edges } = world.space;
  const settings = { rule: world.rule, seed: world.seed, space: { width: area.width, height: area.height, edges } };
  const grid = gridOf(world.cells, area);
  const weights = new Uint16Array((area.width + 2) * (area.height + 2));
  for (let done = 0; done < generations; done++) {
    // Nothing spreads by more than a cell a generation.
    stepGrid(grid, weights, settings, world.generation + done, edges === 'unbounded' ? generations - done : 0);
  }
  return { ...world, generation: world.generation + generations, cells: cellsOf(grid, area) };
}
