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

/** One generation of a grid that has a byte for each cell. */
function stepGrid(from: Uint8Array, to: Uint8Array, { rule, space, seed }, generation: number) {
  const { width, height } = space;
  const { kind, birth, survival } = rule.transition;
  const wraps = space.edges === 'wrap';
  const counts = new Uint8Array(4);
  for (let y = 0; y < height; y++) {
    const above = (y > 0 ? y - 1 : wraps ? height - 1 : -1) * width;
    const level = y * width;
    const below = (y < height - 1 ? y + 1 : wraps ? 0 : -1) * width;
    for (let x = 0; x < width; x++) {
      const left = x > 0 ? x - 1 : wraps ? width - 1 : -1;
      const right = x < width - 1 ? x + 1 : wraps ? 0 : -1;
      counts[0] = counts[1] = counts[2] = counts[3] = 0;
      if (left >= 0) counts[from[level + left]]++;
      if (right >= 0) counts[from[level + right]]++;
      for (let side = 0; side < 2; side++) {
        const row = side ? below : above;
        if (row < 0) continue;
        counts[from[row + x]]++;
        if (left >= 0) counts[from[row + left]]++;
        if (right >= 0) counts[from[row + right]]++;
      }
      const own = from[level + x];
      if (kind === 'birth-survival') to[level + x] = ((own ? survival : birth) >> counts[1]) & 1;
      else if (kind === 'cyclical-eating' && own) to[level + x] = counts[PREDATOR[own]] >= 3 ? PREDATOR[own] : own;
      else to[level + x] = vote(counts, own, seed, generation, x, y);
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
  const settings = { ...world, space: { ...area, edges: world.space.edges } };
  let from = gridOf(world.cells, area);
  let to = new Uint8Array(from.length);
  for (let done = 0; done < generations; done++) {
    stepGrid(from, to, settings, world.generation + done);
    [from, to] = [to, from];
  }
  return { ...world, generation: world.generation + generations, cells: cellsOf(from, area) };
}
