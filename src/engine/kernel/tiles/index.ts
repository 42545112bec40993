// Steps the tiles that are awake. `src/engine/universe/tile-kernel.ts` describes these exports to TypeScript.
//
// A step overwrites the generation before the current one. If a tile and the cells around it are as they were two
// generations ago, the result is there already, so empty, still and period-2 regions sleep and cost nothing.
import { isConway, useRule } from '../rule';
import { coinKey } from './coins';
import { stepColours } from './colours';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './layout';
import { BOTTOM, CHANGED, LEFT, PLANE, RIGHT, TIED, TOP, VOID } from './layout';
import { cellsOf, isWhole, neighbour, phaseBytes, wakeFlags } from './layout';
import { stepPartial } from './partial';
import { stepWhole } from './whole';

export { cellsOf, layOut, link, neighbour, setPosition, setSize } from './layout';

enum Rule {
  BirthSurvival,
  LargestNeighbour,
  CyclicalEating,
}

let rule: Rule = Rule.BirthSurvival;
let seed: u32 = 0;
/** Not zero once any coin has been tossed. */
export let tied: u32 = 0;

export function useBirthSurvival(birth: u32, survival: u32): void {
  rule = Rule.BirthSurvival;
  useRule(birth, survival);
}

export function useColours(eating: bool, tieSeed: u32): void {
  rule = eating ? Rule.CyclicalEating : Rule.LargestNeighbour;
  seed = tieSeed;
}

function step(tile: u32, phase: u32, key: u32): u32 {
  if (rule >= Rule.LargestNeighbour) return stepColours(tile, phase, rule == Rule.CyclicalEating, key);
  if (isWhole(tile) && isWhole(neighbour(tile, WEST)) && isWhole(neighbour(tile, NORTH))) {
    return isConway ? stepWhole(tile, phase, true) : stepWhole(tile, phase, false);
  }
  return stepPartial(tile, phase);
}

/** A neighbour sees only the sides that it touches. Waking the tile itself instead of it saves a branch. */
function wakeBeyond(tile: u32, direction: u32, sides: u32, report: u32, flags: u32): void {
  store<u8>(flags + select<u32>(neighbour(tile, direction), tile, (report & sides) == sides), 1);
}

function wakeAround(tile: u32, report: u32, flags: u32): void {
  store<u8>(flags + tile, 1);
  wakeBeyond(tile, NORTH, TOP, report, flags);
  wakeBeyond(tile, NORTH_EAST, TOP | RIGHT, report, flags);
  wakeBeyond(tile, EAST, RIGHT, report, flags);
  wakeBeyond(tile, SOUTH_EAST, BOTTOM | RIGHT, report, flags);
  wakeBeyond(tile, SOUTH, BOTTOM, report, flags);
  wakeBeyond(tile, SOUTH_WEST, BOTTOM | LEFT, report, flags);
  wakeBeyond(tile, WEST, LEFT, report, flags);
  wakeBeyond(tile, NORTH_WEST, TOP | LEFT, report, flags);
}

/**
 * Call after changing a tile from outside. Its other phase is then not its past, and comparing with that phase
 * proves nothing, so the tile and its neighbours are stepped twice whatever happens.
 */
export function disturb(tile: u32): void {
  wakeAround(tile, CHANGED, wakeFlags(0));
  wakeAround(tile, CHANGED, wakeFlags(1));
}

export function retire(tile: u32): void {
  store<u8>(wakeFlags(0) + tile, 0);
  store<u8>(wakeFlags(1) + tile, 0);
}

/** Steps tiles 1 to `count` - 1 from `generation`, which is in `phase`. Returns how many were awake. */
export function stepAll(count: u32, phase: u32, generation: f64): u32 {
  const flags = wakeFlags(phase);
  const nextFlags = wakeFlags(phase ^ 1);
  const key = coinKey(seed, <u64>generation);
  let stepped: u32 = 0;
  store<u8>(flags + VOID, 0);
  for (let first: u32 = 0; first < count; first += 16) {
    let awake = i8x16.bitmask(i8x16.ne(v128.load(flags + first), i8x16.splat(0)));
    for (; awake != 0; awake &= awake - 1) {
      const tile = first + ctz(awake);
      const report = step(tile, phase, key);
      // The same cells tie again in two generations, and the coins will differ.
      store<u8>(flags + tile, report & TIED);
      tied |= report & TIED;
      if (report & CHANGED) wakeAround(tile, report, nextFlags);
      stepped++;
    }
  }
  return stepped;
}

export function population(tile: u32, phase: u32, plane: u32): u32 {
  const start = cellsOf(tile, phase) + plane * PLANE;
  let total: u64 = 0;
  for (let at = start; at < start + PLANE; at += 8) total += popcnt(load<u64>(at));
  return <u32>total;
}

/** Whether the tile has no live cell in either phase. */
export function isBlank(tile: u32): bool {
  const start = cellsOf(tile, 0);
  for (let at = start; at < start + 2 * phaseBytes; at += 16) if (v128.any_true(v128.load(at))) return false;
  return true;
}
