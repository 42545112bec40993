// Walking a decision diagram, as `src/engine/compiler/program.ts` defines it, over cells that are a byte each.
import { BRANCHES } from '../../compiler/addresses';

export let planes: u32 = 0;
let root: u32 = 0;
let hasCorners = false;

/** The diagram's branches must be at `BRANCHES` before any step. */
export function useDiagram(rulePlanes: u32, rootNode: u32, looksAtCorners: bool): void {
  planes = rulePlanes;
  root = rootNode;
  hasCorners = looksAtCorners;
}

function follow(node: u32, state: u32): u32 {
  return load<u32>((node + state) << 2, BRANCHES);
}

/** The next state of the middle cell of a 3 x 3 square, given the address of its first and the bytes in a row. */
export function nextState(corner: u32, row: u32): u32 {
  const level = corner + row;
  const below = level + row;
  let node = root;
  if (hasCorners) {
    node = follow(follow(node, load<u8>(corner)), load<u8>(corner, 2));
    node = follow(follow(node, load<u8>(below)), load<u8>(below, 2));
  }
  node = follow(follow(node, load<u8>(corner, 1)), load<u8>(level));
  node = follow(follow(node, load<u8>(level, 2)), load<u8>(below, 1));
  return follow(node, load<u8>(level, 1));
}

/** Whether a dead cell among dead cells stays dead. */
export function keepsEmpty(): bool {
  let node = root;
  for (let left = hasCorners ? 9 : 5; left > 0; left--) node = follow(node, 0);
  return node == 0;
}
