// Changes that treat every square alike, and so take time that follows the size of the tree.
import { Cells } from './cells';
import { QUADRANTS, branch, treeFold, leaf, type Quad } from './quadtree';
import { PLANE_WORDS, liveWord, lowestBit, type State, type Tile } from './tile';

/** (x, y) goes to (-1 - x, y). */
export function flippedX(cells: Cells): Cells {
  return mapped(cells, (tile) => tile.map((_, at) => reversed(tile[at ^ 1] ?? 0)), [1, 0, 3, 2]);
}

/** (x, y) goes to (x, -1 - y). */
export function flippedY(cells: Cells): Cells {
  // Bits 1 to 6 of a word's index are its row.
  return mapped(cells, (tile) => tile.map((_, at) => tile[at ^ 0b1111110] ?? 0), [2, 3, 0, 1]);
}

/** (x, y) goes to (y, x). */
export function transposed(cells: Cells): Cells {
  return mapped(cells, transposedTile, [0, 2, 1, 3]);
}

/** Every live cell takes one state. */
export function inState(cells: Cells, state: State): Cells {
  const start = (state - 1) * PLANE_WORDS;
  return mapped(cells, (tile) =>
    new Uint32Array(start + PLANE_WORDS).map((_, at) => (at < start ? 0 : liveWord(tile, at - start))),
  );
}

/** `from` says which quarter of a square each quarter of the new one is made from. */
function mapped({ root }: Cells, change: (tile: Tile) => Tile, from: readonly number[] = QUADRANTS): Cells {
  const map = treeFold<Quad | undefined>(
    (tile) => leaf(change(tile)),
    (children, level) =>
      branch(
        level,
        from.map((quadrant) => children[quadrant]),
      ),
    new Map(),
  );
  const result = root && map(root);
  return result && 'children' in result ? new Cells(result) : Cells.none;
}

/** Swaps neighbouring bits, then pairs, fours, bytes and halves. */
function reversed(word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

function transposedTile(tile: Tile): Tile {
  const result = new Uint32Array(tile.length);
  tile.forEach((word, at) => {
    const y = (at % PLANE_WORDS) >> 1;
    for (let rest = word; rest !== 0; rest &= rest - 1) {
      const to = at - (at % PLANE_WORDS) + 2 * (32 * (at & 1) + lowestBit(rest)) + (y >> 5);
      result[to] = (result[to] ?? 0) | (1 << (y & 31));
    }
  });
  return result;
}
