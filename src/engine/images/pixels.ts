import type { Cells } from '../cells/cells';
import { DEAD } from '../cells/tile';
import type { Rect, Size } from '../geometry';
import { topologyOf, type Space } from '../topology/space';
import { isEndless } from '../topology/topology';
import { brickAt, type Layout } from '../view/layout';
import { Raster } from '../view/raster';
import type { Palette } from './palette';
import { layoutFor, pixelsFor, type Style } from './style';

export interface IndexedImage extends Size {
  /** A place in the palette for each pixel, row by row. */
  readonly data: Uint8Array;
}

/** An area of hexagons leaves two corners of its image over. They are dead cells where the world is endless. */
export function rasterise(cells: Cells, area: Rect, space: Space, style: Style, { places }: Palette): IndexedImage {
  const layout = layoutFor(area, style);
  const raster = new Raster(layout.viewport);
  raster.drawCells(cells);
  const size = pixelsFor(area, style);
  const grid = places.at(-1) ?? 0;
  const image = { ...size, data: new Uint8Array(size.width * size.height).fill(grid) };
  const line = Number(style.hasGrid);
  if (style.lattice === 'square') drawSquares(image, layout, line, raster.states, places);
  else {
    const { x, y } = topologyOf(space);
    drawHexagons(image, layout, line, (column, row) => {
      const [isBeside, isBeyond] = [column < 0 || column >= area.width, row < 0 || row >= area.height];
      if ((isBeside && !isEndless(x)) || (isBeyond && !isEndless(y))) return grid;
      if (isBeside || isBeyond) return DEAD;
      return places[raster.states[row * area.width + column] ?? DEAD] ?? DEAD;
    });
  }
  return image;
}

function drawSquares(image: IndexedImage, layout: Layout, line: number, states: Uint8Array, places: Uint8Array): void {
  const { data, width } = image;
  const { pitch } = layout;
  const { columns, rows } = layout.viewport;
  for (let row = 0; row < rows; row++) {
    const start = (row * pitch + line) * width;
    for (let column = 0; column < columns; column++) {
      const place = places[states[row * columns + column] ?? DEAD] ?? DEAD;
      for (let x = line; x < pitch; x++) data[start + column * pitch + x] = place;
    }
    for (let y = 1; y < pitch - line; y++) data.copyWithin(start + y * width, start, start + width);
  }
}

type PlaceAt = (column: number, row: number) => number;

/** A pixel belongs to the hexagon that its middle is in, and is left as a line if the one above or to its left does not. */
function drawHexagons({ data, width, height }: IndexedImage, layout: Layout, line: number, placeAt: PlaceAt): void {
  const { breadth, pitch, tip } = layout;
  /** How far a hexagon reaches to either side, at so many pixels below the top of its brick. */
  const reachAt = (down: number): number => {
    const inside = pitch / 2 + tip - Math.abs(down - pitch / 2);
    return inside <= 0 ? -1 : (breadth / 2) * Math.min(inside / (2 * tip), 1);
  };
  for (let y = 0; y < height; y++) {
    const nearest = Math.floor((y + 0.5 - layout.top) / pitch);
    for (let row = nearest - 1; row <= nearest + 1; row++) {
      const brick = brickAt(layout, 0, row);
      const [reach, above] = [reachAt(y + 0.5 - brick.y), reachAt(y + 0.5 - line - brick.y)];
      if (reach < 0 || above < 0) continue;
      const [before, after] = [Math.min(reach - line, above), Math.min(reach, above)];
      for (let column = Math.floor(-brick.x / breadth); brick.x + column * breadth < width; column++) {
        const middle = brick.x + (column + 0.5) * breadth;
        const [place, end] = [placeAt(column, row), Math.min(Math.round(middle + after), width)];
        for (let x = Math.max(Math.round(middle - before), 0); x < end; x++) data[y * width + x] = place;
      }
    }
  }
}
