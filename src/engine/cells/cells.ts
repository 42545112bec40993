import { intersection, type Point, type Rect } from '../geometry';
import { boundsOf, branch, censusOf, childOf, expanded, leaf, sameQuad, shrunk } from './quadtree';
import { LEAF_LEVEL, QUADRANTS, type Branch, type Quad } from './quadtree';
import { DEAD, TILE_SIDE, stateIn, type State, type Tile } from './tile';

/** A tile and its top-left cell, whose coordinates are multiples of 64. */
export interface PlacedTile extends Point {
  readonly tile: Tile;
}

/** The population of each live state, state 1 first. States missing from the end have none. */
export type Census = readonly bigint[];

export function populationOf(census: Census): bigint {
  return census.reduce((total, count) => total + count, 0n);
}

/** The live cells of a world, anywhere on the plane. An immutable value: a changed copy shares what is unchanged. */
export class Cells {
  static readonly none = new Cells(undefined);

  /** Centred on (0, 0), which is the top-left cell of its south-east quarter. */
  readonly root: Branch | undefined;

  constructor(root: Branch | undefined) {
    this.root = root && shrunk(root);
  }

  get census(): Census {
    return this.root ? censusOf(this.root) : [];
  }

  get population(): bigint {
    return populationOf(this.census);
  }

  get bounds(): Rect | undefined {
    return this.root && boundsOf(this.root);
  }

  equals(other: Cells): boolean {
    return sameQuad(this.root, other.root);
  }

  stateAt({ x, y }: Point): State {
    const [found] = this.tiles({ x, y, width: 1, height: 1 });
    return found ? stateIn(found.tile, x - found.x, y - found.y) : DEAD;
  }

  /** The tiles with live cells, or those of them that touch `area`. Those on one level come from left to right. */
  *tiles(area?: Rect): Generator<PlacedTile> {
    if (!this.root) return;
    const corner = -(2 ** (this.root.level - 1));
    const stack: { quad: Quad; x: number; y: number }[] = [{ quad: this.root, x: corner, y: corner }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { quad, x, y } = next;
      const side = 2 ** quad.level;
      if (area && !intersection(area, { x, y, width: side, height: side })) continue;
      if ('tile' in quad) yield { x, y, tile: quad.tile };
      for (let quadrant = 3; quadrant >= 0; quadrant--) {
        const child = childOf(quad, quadrant);
        if (child) stack.push({ quad: child, x: x + ((quadrant & 1) * side) / 2, y: y + ((quadrant >> 1) * side) / 2 });
      }
    }
  }

  /** A copy with these tiles in place of the ones that were there. It keeps them, so do not change them afterwards. */
  withTiles(tiles: readonly PlacedTile[]): Cells {
    const reach = tiles.reduce((most, { x, y }) => Math.max(most, -x, -y, x + TILE_SIDE, y + TILE_SIDE), 0);
    let root: Branch = this.root ?? { level: LEAF_LEVEL + 1, children: QUADRANTS.map(() => undefined) };
    while (2 ** (root.level - 1) < reach) root = expanded(root);
    return new Cells(replace(root, root.level, 0, 0, tiles));
  }
}

function replace(
  quad: Quad | undefined,
  level: number,
  centreX: number,
  centreY: number,
  tiles: readonly PlacedTile[],
): Branch | undefined {
  const quarter = 2 ** (level - 2);
  const children = QUADRANTS.map((quadrant) => {
    const east = (quadrant & 1) !== 0;
    const south = (quadrant & 2) !== 0;
    const inside = tiles.filter(({ x, y }) => x >= centreX === east && y >= centreY === south);
    const last = inside.at(-1);
    if (!last) return childOf(quad, quadrant);
    if (level === LEAF_LEVEL + 1) return leaf(last.tile);
    const x = centreX + (east ? quarter : -quarter);
    return replace(childOf(quad, quadrant), level - 1, x, centreY + (south ? quarter : -quarter), inside);
  });
  return branch(level, children);
}
