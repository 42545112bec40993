import type { Cells } from '../cells/cells';
import { Raster, type Picture } from './raster';

const MOST_BLOCKS = 48;

/** The live cells, in a small picture that is just large enough for them. */
export function thumbnailOf(cells: Cells): Picture {
  const { x, y, width, height } = cells.bounds ?? { x: 0, y: 0, width: 1, height: 1 };
  const block = 2 ** Math.max(Math.ceil(Math.log2(Math.max(width, height) / MOST_BLOCKS)), 0);
  const [left, top] = [Math.floor(x / block) * block, Math.floor(y / block) * block];
  const [columns, rows] = [Math.ceil((x + width - left) / block), Math.ceil((y + height - top) / block)];
  const raster = new Raster({ x: left, y: top, columns, rows, block });
  raster.drawCells(cells);
  return { viewport: raster.viewport, states: raster.states };
}
