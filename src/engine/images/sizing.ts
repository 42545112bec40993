// How large an image is, and whether that is too large to make.
import { LifeError } from '../errors';
import { clamp, type Rect, type Size } from '../geometry';
import { MAX_GENERATION } from '../limits';
import { dimensions, grouped, oneOf } from '../phrases';
import type { Lattice } from '../rules/neighbourhood';
import { framed } from '../topology/areas';
import { MIN_HEXAGON_SCALE, boxAround, spacingOf } from '../view/layout';
import type { World } from '../world/world';
import { pixelsFor, type ImageTheme, type Style } from './style';

export const IMAGE_FORMATS = ['png', 'svg', 'gif'] as const;
export type ImageFormat = (typeof IMAGE_FORMATS)[number];

export const MAX_CELL_SIZE = 256;
export const MAX_FRAMES = 2000;
const MAX_IMAGE_SIDE = 32_768;
const MAX_PIXELS = 2 ** 26;
const MAX_GIF_PIXELS = 2 ** 29;
const LEAST_CELL_FOR_GRID: Readonly<Record<Lattice, number>> = { square: 3, hexagonal: MIN_HEXAGON_SCALE };

/** What is left out is chosen to suit the world. */
export interface ImageOptions {
  readonly cellSize?: number | undefined;
  readonly hasGrid?: boolean | undefined;
  readonly theme: ImageTheme;
}

/** All of the world along a bounded axis, and the live cells along an endless one. */
export function framing({ space, cells }: World): Rect {
  return framed(withMargin(cells.bounds), space);
}

/** For a world as it is now. An unbounded one may grow, and be refused later. */
export function styleOf(world: World, look: ImageOptions, format: ImageFormat, frames = 1): Style {
  return styleFor(framing(world), world.rule.neighbourhood.lattice, look, format, frames);
}

/** How many a GIF of a world can have, with the smallest cells that the look allows. */
export function mostFrames(world: World, { cellSize, hasGrid = false, theme }: ImageOptions): number {
  const { lattice } = world.rule.neighbourhood;
  const style = { cellSize: cellSize ?? (hasGrid ? LEAST_CELL_FOR_GRID[lattice] : 1), hasGrid: true, theme, lattice };
  const { width, height } = pixelsFor(framing(world), style);
  const affordable = Math.floor(MAX_GIF_PIXELS / (width * height));
  return Math.min(affordable, MAX_FRAMES, MAX_GENERATION - world.generation + 1);
}

export function withMargin({ x, y, width, height }: Rect = { x: 0, y: 0, width: 1, height: 1 }): Rect {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

/** By default the longer side is about 800 pixels. */
export function styleFor(area: Size, lattice: Lattice, look: ImageOptions, format: ImageFormat, frames: number): Style {
  const unit = boxAround(spacingOf(1, lattice), area.width, area.height);
  const least = LEAST_CELL_FOR_GRID[lattice];
  const affordable = Math.sqrt(MAX_GIF_PIXELS / (frames * (unit.width + 1) * (unit.height + 1)));
  const roomy = Math.min(800 / Math.max(unit.width, unit.height), affordable);
  const suited = clamp(Math.floor(roomy), look.hasGrid ? least : 1, 24);
  const { cellSize = suited, hasGrid = cellSize >= 6, theme } = look;
  if (hasGrid && cellSize < least) throw new LifeError(`grid lines need cells of at least ${least} pixels`);
  const style = { cellSize, hasGrid, theme, lattice };

  const size = pixelsFor(area, style);
  const pixels = size.width * size.height;
  const refusal = (limit: string): LifeError => {
    const remedies = [
      ...(cellSize > 1 ? ['smaller cells'] : []),
      ...(frames > 1 ? ['fewer generations'] : []),
      'a world that is cropped',
    ];
    const what = `${dimensions(size)} pixels${frames > 1 ? ` in ${grouped(frames)} frames` : ''}`;
    return new LifeError(`an image of ${what} is past the limit of ${limit}; use ${oneOf(remedies)}`);
  };
  if (Math.max(size.width, size.height) > MAX_IMAGE_SIDE) throw refusal(`${grouped(MAX_IMAGE_SIDE)} a side`);
  if (format !== 'svg' && pixels > MAX_PIXELS) throw refusal(`${grouped(MAX_PIXELS)} pixels`);
  if (format === 'gif' && pixels * frames > MAX_GIF_PIXELS) throw refusal(`${grouped(MAX_GIF_PIXELS)} pixels in all`);
  return style;
}
