// The coins that decide ties, 128 at a time. `src/engine/rules/coins.ts` is the same function, 32 at a time, and
// docs/rules.md defines it.

function mix(words: v128): v128 {
  let h = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), i32x4.splat(0x85ebca6b));
  h = i32x4.mul(v128.xor(h, i32x4.shr_u(h, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(h, i32x4.shr_u(h, 16));
}

export function coinKey(seed: u32, generation: u64): u32 {
  const seeded = mix(i32x4.splat(seed ^ 0x9e3779b9));
  const low = mix(v128.xor(seeded, i32x4.splat(<u32>generation)));
  return i32x4.extract_lane(mix(v128.xor(low, i32x4.splat(<u32>(generation >> 32)))), 0);
}

/** Toss number `toss` for the 64 cells from (x, y), and for the 64 below them. */
export function coins(key: u32, toss: u32, x: u32, y: u32): v128 {
  const places = i32x4.add(i32x4.splat((toss << 23) | (y << 9) | (x >> 5)), i32x4(0, 1, 512, 513));
  return mix(v128.xor(mix(places), i32x4.splat(key)));
}
