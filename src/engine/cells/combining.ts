// Making cells from shapes and from other cells, in time that follows the size of the tree.
import type { Rect } from '../geometry';
import { Cells } from './cells';
import { LEAF_LEVEL, QUADRANTS, branch, childOf, expanded, leaf, type Branch, type Quad } from './quadtree';
import { cropped } from './reshaping';
import { PLANE_WORDS, liveWord, type State, type Tile } from './tile';

/** Every cell of `area` in one live state. */
export function filled(area: Rect, state: State): Cells {
  const reach = Math.max(-area.x, -area.y, area.x + area.width, area.y + area.height);
  const tile = new Uint32Array(state * PLANE_WORDS).fill(-1, (state - 1) * PLANE_WORDS);
  const doubled = (quad: Quad): Branch => ({ level: quad.level + 1, children: QUADRANTS.map(() => quad) });
  let root = doubled({ level: LEAF_LEVEL, tile });
  while (2 ** (root.level - 1) < reach) root = doubled(root);
  // Nothing is shrunk away from a tree that is full.
  return cropped(new Cells(root), area);
}

/** The live cells of both. Where both have one, `upper` gives its state. */
export function overlaid(lower: Cells, upper: Cells): Cells {
  let [below, above] = [lower.root, upper.root];
  if (!below || !above) return below ? lower : upper;
  while (below.level < above.level) below = expanded(below);
  while (above.level < below.level) above = expanded(above);

  const known = new Map<Quad, Map<Quad, Quad | undefined>>();
  function merge(a: Quad | undefined, b: Quad | undefined): Quad | undefined {
    if (!a || !b) return a ?? b;
    const merges = known.get(a) ?? new Map<Quad, Quad | undefined>();
    if (!merges.has(b)) merges.set(b, 'tile' in a && 'tile' in b ? leaf(overlaidTile(a.tile, b.tile)) : quarters(a, b));
    known.set(a, merges);
    return merges.get(b);
  }
  function quarters(a: Quad, b: Quad): Branch | undefined {
    const children = QUADRANTS.map((quadrant) => merge(childOf(a, quadrant), childOf(b, quadrant)));
    return branch(a.level, children);
  }
  return new Cells(quarters(below, above));
}

function overlaidTile(lower: Tile, upper: Tile): Tile {
  const tile = new Uint32Array(Math.max(lower.length, upper.length));
  for (let at = 0; at < tile.length; at++) {
    tile[at] = ((lower[at] ?? 0) & ~liveWord(upper, at % PLANE_WORDS)) | (upper[at] ?? 0);
  }
  return tile;
}
