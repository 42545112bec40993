// Which cells a screen shows, for the editor's canvas and the terminal alike. Screens are measured in whole pixels.
import { clamp, contains, rectOf, type Point, type Rect, type Size } from '../geometry';
import { MAX_COORDINATE } from '../limits';
import type { Viewport } from './raster';

/** (x, y) is the point of the plane at the screen's centre. Cell (0, 0) covers the square up to point (1, 1). */
export interface Camera extends Point {
  /** Pixels to a cell's side: a whole number, or one over a power of two. So every cell is as large as every other. */
  readonly scale: number;
}

/** The blocks to draw, and where: the first has its top-left at (left, top), and each is `pitch` pixels wide. */
export interface Layout {
  readonly viewport: Viewport;
  readonly left: number;
  readonly top: number;
  readonly pitch: number;
}

export const MIN_SCALE = 2 ** -48;

/** The largest allowed scale that is no more than `scale`. */
export function wholeScale(scale: number): number {
  return scale >= 1 ? Math.floor(scale) : Math.max(2 ** Math.floor(Math.log2(scale)), MIN_SCALE);
}

export function fitted(area: Rect, screen: Size, maxScale: number): Camera {
  return {
    x: area.x + area.width / 2,
    y: area.y + area.height / 2,
    scale: wholeScale(Math.min(screen.width / area.width, screen.height / area.height, maxScale)),
  };
}

/** The next scale in or out: about half as large again among whole numbers, else double. */
export function nextScale(scale: number, direction: 1 | -1): number {
  if (direction > 0) return scale < 2 ? scale * 2 : Math.round(scale * 1.4);
  return scale <= 2 ? Math.max(scale / 2, MIN_SCALE) : Math.round(scale / 1.4);
}

/** Changes the scale, and keeps what is under `pixel` there. */
export function zoomed(camera: Camera, screen: Size, scale: number, pixel: Point): Camera {
  const drift = 1 / camera.scale - 1 / scale;
  return {
    x: camera.x + (pixel.x - screen.width / 2) * drift,
    y: camera.y + (pixel.y - screen.height / 2) * drift,
    scale,
  };
}

/** Moves the view right and down by so many pixels. */
export function panned(camera: Camera, dx: number, dy: number): Camera {
  return { x: camera.x + dx / camera.scale, y: camera.y + dy / camera.scale, scale: camera.scale };
}

/** Keeps the screen's centre over the world, so that it cannot be lost. */
export function confined({ x, y, scale }: Camera, area: Rect | undefined): Camera {
  const [left, right] = area ? [area.x, area.x + area.width] : [-MAX_COORDINATE, MAX_COORDINATE];
  const [top, bottom] = area ? [area.y, area.y + area.height] : [-MAX_COORDINATE, MAX_COORDINATE];
  return { x: clamp(x, left, right), y: clamp(y, top, bottom), scale };
}

export function layOut(camera: Camera, screen: Size): Layout {
  const block = Math.max(1 / camera.scale, 1);
  const pitch = Math.max(camera.scale, 1);
  const across = layOutAxis(camera.x / block, screen.width, pitch);
  const down = layOutAxis(camera.y / block, screen.height, pitch);
  return {
    viewport: { x: across.first * block, y: down.first * block, columns: across.count, rows: down.count, block },
    left: across.start,
    top: down.start,
    pitch,
  };
}

// Whole blocks and pixels are kept apart, since their product would lose digits far from the origin.
function layOutAxis(centre: number, pixels: number, pitch: number): { first: number; start: number; count: number } {
  const middle = Math.floor(centre);
  const middleStart = Math.round(pixels / 2 - (centre - middle) * pitch);
  const before = Math.ceil(middleStart / pitch);
  const start = middleStart - before * pitch;
  return { first: middle - before, start, count: Math.ceil((pixels - start) / pitch) };
}

export function middleCell({ x, y }: Camera): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The cell under a pixel; the top-left one, where a pixel shows several. */
export function cellAt({ viewport, left, top, pitch }: Layout, pixel: Point): Point {
  return {
    x: viewport.x + Math.floor((pixel.x - left) / pitch) * viewport.block,
    y: viewport.y + Math.floor((pixel.y - top) / pitch) * viewport.block,
  };
}

/** The pixels that show an area. */
export function pixelsOf({ viewport, left, top, pitch }: Layout, area: Rect): Rect {
  const column = Math.floor((area.x - viewport.x) / viewport.block);
  const row = Math.floor((area.y - viewport.y) / viewport.block);
  return {
    x: left + column * pitch,
    y: top + row * pitch,
    width: (Math.ceil((area.x + area.width - viewport.x) / viewport.block) - column) * pitch,
    height: (Math.ceil((area.y + area.height - viewport.y) / viewport.block) - row) * pitch,
  };
}

/** Stays put while `bounds` is in view. Else it centres them, and zooms out until they have room to grow. */
export function following(camera: Camera, screen: Size, bounds: Rect | undefined): Camera {
  if (!bounds || contains(rectOf(screen), pixelsOf(layOut(camera, screen), bounds))) return camera;
  return fitted(bounds, { width: screen.width * 0.7, height: screen.height * 0.7 }, camera.scale);
}
