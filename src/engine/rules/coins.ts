// All of Life's randomness: fair coins that are a pure function of a key and a cell, tossed for 32 cells at once.
// docs/rules.md defines them, and saved worlds depend on them, so they can never change. The kernel has the same
// function in SIMD.

/** MurmurHash3's finaliser. */
function mix(word: number): number {
  let h = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

export function coinKey(seed: number, generation: number): number {
  return mix(mix(mix(seed ^ 0x9e3779b9) ^ generation) ^ Math.floor(generation / 2 ** 32));
}

/** Toss number `toss` for the 32 cells from (x, y), where x is a multiple of 32. The leftmost is the lowest bit. */
export function coins(key: number, toss: number, x: number, y: number): number {
  return mix(mix((toss << 23) | (y << 9) | (x >> 5)) ^ key);
}
