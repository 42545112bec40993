// The fill tool. A region is the cells of one state that are joined by their sides.
import { CellsBuilder } from '../cells/builder';
import type { Cells } from '../cells/cells';
import { overlaid, without } from '../cells/combining';
import { DEAD, PLANE_WORDS, TILE_SIDE, liveWord, type State, type Tile } from '../cells/tile';
import { LifeError } from '../errors';
import { hasPoint, modulo, type Point, type Rect } from '../geometry';
import { MAX_SIDE } from '../limits';
import { grouped } from '../phrases';
import { areaOf, type World } from '../world/world';
import { piecesOf } from './areas';
import { lifted, placed } from './placing';

/** As many as the largest bounded world has. */
const MOST_TILES = (MAX_SIDE / TILE_SIDE) ** 2;

/** What a region finds at the sides of its area: a wall, the opposite side, or the endless plane. */
type Beyond = 'dead' | 'wrap' | 'unbounded';

/** Gives the region at `start` the brush's state, or kills it if it has that already. A `fence` around it confines it. */
export function flooded(world: World, start: Point, brush: State, fence?: Rect): Cells {
  const { cells, space } = world;
  const piece = fence && piecesOf(fence, space).find((part) => hasPoint(part, start));
  if (piece) {
    const clip = lifted(world, fence);
    const inside = { x: start.x - piece.corner.x, y: start.y - piece.corner.y };
    const filled = filledIn(clip.cells, { ...fence, x: 0, y: 0 }, 'dead', inside, brush);
    return placed(world, { ...clip, cells: filled }, fence, 'copy');
  }
  const area = areaOf(space) ?? cells.bounds;
  if (area && hasPoint(area, start)) return filledIn(cells, area, space.edges, start, brush);
  if (space.edges === 'unbounded' && brush !== DEAD) throw notEnclosed();
  return cells;
}

function notEnclosed(): LifeError {
  return new LifeError('a fill here would never end; enclose the region, or select an area to fill');
}

function filledIn(cells: Cells, area: Rect, beyond: Beyond, start: Point, brush: State): Cells {
  const found = cells.stateAt(start);
  if (found === DEAD && brush === DEAD) return cells;
  const erases = brush === DEAD || brush === found;
  const region = regionAt(new Unvisited(cells, found), area, beyond, start, erases ? found : brush);
  return erases ? without(cells, region) : overlaid(cells, region);
}

/** Spreads 32 cells at a time: along a word, and from there to the words above, below and beside it. */
function regionAt(open: Unvisited, area: Rect, beyond: Beyond, start: Point, state: State): Cells {
  const builder = new CellsBuilder();
  const seeds: { x: number; y: number; bits: number }[] = [];

  /** `bits` are cells from (x, y) rightwards, which are all inside the area or all past the same side. */
  function sow(x: number, y: number, bits: number, first = x): void {
    if (hasPoint(area, { x: first, y })) seeds.push({ x: x - modulo(x, 32), y, bits: bits << modulo(x, 32) });
    else if (beyond === 'wrap') sow(modulo(x, area.width), modulo(y, area.height), bits);
    else if (beyond === 'unbounded' && open.state === DEAD) throw notEnclosed();
  }

  sow(start.x, start.y, 1);
  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const { x, y } = seed;
    const [first, last] = [Math.max(area.x - x, 0), Math.min(area.x + area.width - 1 - x, 31)];
    const taken = open.take(x, y, seed.bits, (-1 << first) & (-1 >>> (31 - last)));
    if (taken === 0) continue;
    builder.addWord(x, y, taken, state);
    sow(x, y - 1, taken, x + first);
    sow(x, y + 1, taken, x + first);
    if ((taken >>> first) & 1) sow(x + first - 1, y, 1);
    if ((taken >>> last) & 1) sow(x + last + 1, y, 1);
  }
  return builder.build();
}

/** The cells of one state that the region has not reached yet. */
class Unvisited {
  private readonly tiles = new Map<string, Tile>();
  private last: Point & { tile: Tile } = { x: NaN, y: NaN, tile: new Uint32Array() };

  constructor(
    private readonly cells: Cells,
    readonly state: State,
  ) {}

  /** Removes and returns the runs of one word, among the `allowed` cells, that hold any of the `seeds`. */
  take(x: number, y: number, seeds: number, allowed: number): number {
    const [column, row] = [modulo(x, TILE_SIDE), modulo(y, TILE_SIDE)];
    const tile = this.tileAt(x - column, y - row);
    const at = 2 * row + column / 32;
    const open = (tile[at] ?? 0) & allowed;
    let taken = 0;
    for (let wider = seeds & open; wider !== taken; wider = (taken | (taken << 1) | (taken >>> 1)) & open)
      taken = wider;
    tile[at] = (tile[at] ?? 0) & ~taken;
    return taken;
  }

  private tileAt(x: number, y: number): Tile {
    if (this.last.x === x && this.last.y === y) return this.last.tile;
    const tile = this.tiles.get(`${x} ${y}`) ?? this.load(x, y);
    this.last = { x, y, tile };
    return tile;
  }

  private load(x: number, y: number): Tile {
    if (this.tiles.size === MOST_TILES) {
      throw new LifeError(
        `the region is too large to fill: the limit is ${grouped(MOST_TILES)} squares of 64 × 64 cells`,
      );
    }
    const [{ tile: source } = { tile: new Uint32Array() }] = this.cells.tiles({ x, y, width: 1, height: 1 });
    const tile = new Uint32Array(PLANE_WORDS).map((_, at) =>
      this.state === DEAD ? ~liveWord(source, at) : (source[(this.state - 1) * PLANE_WORDS + at] ?? 0),
    );
    this.tiles.set(`${x} ${y}`, tile);
    return tile;
  }
}
