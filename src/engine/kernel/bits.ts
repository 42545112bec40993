// Arithmetic on bit slices: bit n of each operand belongs to cell n, so one operation serves 128 cells.

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function xor(a: v128, b: v128): v128 {
  return v128.xor(a, b);
}

/** a, except where b is set. */
export function unless(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

export function choose(condition: v128, ifSet: v128, ifClear: v128): v128 {
  return v128.bitselect(ifSet, ifClear, condition);
}

/** The low bit of a + b + c. */
export function parity(a: v128, b: v128, c: v128): v128 {
  return xor(xor(a, b), c);
}

/** The high bit of a + b + c. It shares a ^ b with `parity`, which the compiler computes once. */
export function majority(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}
