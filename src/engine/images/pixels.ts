import type { Cells } from '../cells/cells';
import type { Rect } from '../geometry';
import type { Rule } from '../rules/rule';
import { Raster } from '../view/raster';
import { pixelsFor, type Style } from './style';

export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** A place in the palette for each pixel, row by row. */
  readonly data: Uint8Array;
}

export function rasterise(cells: Cells, rule: Rule, area: Rect, style: Style): IndexedImage {
  const { cellSize } = style;
  const raster = new Raster({ x: area.x, y: area.y, columns: area.width, rows: area.height, block: 1 });
  raster.drawCells(cells);
  const [width, height, line] = [pixelsFor(area.width, style), pixelsFor(area.height, style), Number(style.hasGrid)];
  const data = new Uint8Array(width * height).fill(rule.states.length);
  for (let row = 0; row < area.height; row++) {
    const start = (row * cellSize + line) * width;
    for (let column = 0; column < area.width; column++) {
      const state = raster.states[row * area.width + column] ?? 0;
      for (let x = line; x < cellSize; x++) data[start + column * cellSize + x] = state;
    }
    for (let y = 1; y < cellSize - line; y++) data.copyWithin(start + y * width, start, start + width);
  }
  return { width, height, data };
}
