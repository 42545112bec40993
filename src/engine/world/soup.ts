// Random cells and random colours. Both use the coins, with generations that no world has, so that they are
// independent of each other and of the ties that follow.
import { Cells, type PlacedTile } from '../cells/cells';
import { cropped } from '../cells/reshaping';
import { PLANE_WORDS, TILE_SIDE, liveWord } from '../cells/tile';
import { rectOf, type Size } from '../geometry';
import { coinKey, coins } from '../rules/coins';
import { hasColours, type Rule } from '../rules/rule';

const SOUP_GENERATION = -1;
const DEAL_GENERATION = -2;
const DENSITY_BITS = 16;

/** The share of live cells at which every state is equally likely. */
export function evenDensity(rule: Rule): number {
  return 1 - 1 / rule.states.length;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Each cell from (0, 0) to `size` is alive with probability `density`. The same seed gives the same soup. */
export function soup(rule: Rule, size: Size, density: number, seed: number): Cells {
  const key = coinKey(seed, SOUP_GENERATION);
  const threshold = Math.round(density * 2 ** DENSITY_BITS);
  const tiles: PlacedTile[] = [];
  for (let y = 0; y < size.height; y += TILE_SIDE) {
    for (let x = 0; x < size.width; x += TILE_SIDE) {
      const tile = new Uint32Array(PLANE_WORDS);
      for (let at = 0; at < PLANE_WORDS; at++) tile[at] = biased(key, threshold, x + 32 * (at & 1), y + (at >> 1));
      tiles.push({ x, y, tile });
    }
  }
  const cells = cropped(Cells.none.withTiles(tiles), rectOf(size));
  return hasColours(rule) ? dealColours(cells, seed) : cells;
}

/**
 * 32 bits, each set with probability threshold / 2^16. OR with a fair coin turns p into (1 + p) / 2 and AND turns it
 * into p / 2, so taking the threshold's bits from the lowest up builds that fraction digit by digit.
 */
function biased(key: number, threshold: number, x: number, y: number): number {
  if (threshold >= 2 ** DENSITY_BITS) return -1;
  let word = 0;
  for (let bit = 0; bit < DENSITY_BITS; bit++) {
    if ((threshold >> bit) & 1) word |= coins(key, bit, x, y);
    else if (word !== 0) word &= coins(key, bit, x, y);
  }
  return word;
}

/** Makes each live cell of a bounded world red, green or blue, as a three-way tie is decided. */
export function dealColours(cells: Cells, seed: number): Cells {
  const key = coinKey(seed, DEAL_GENERATION);
  const tiles = Array.from(cells.tiles(), ({ x, y, tile }) => {
    const dealt = new Uint32Array(3 * PLANE_WORDS);
    for (let at = 0; at < PLANE_WORDS; at++) {
      let [low, high] = [0, 0];
      for (let toss = 1, open = liveWord(tile, at); open !== 0; toss += 2) {
        low |= open & coins(key, toss, x + 32 * (at & 1), y + (at >> 1));
        high |= open & coins(key, toss + 1, x + 32 * (at & 1), y + (at >> 1));
        open &= ~(low | high);
      }
      dealt[at] = low & ~high;
      dealt[PLANE_WORDS + at] = high & ~low;
      dealt[2 * PLANE_WORDS + at] = low & high;
    }
    return { x, y, tile: dealt };
  });
  return Cells.none.withTiles(tiles);
}
