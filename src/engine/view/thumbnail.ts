import type { Cells } from '../cells/cells';
import { Raster, overviewOf, type Picture } from './raster';

const MOST_BLOCKS = 48;

/** The live cells, in a small picture that is just large enough for them. */
export function thumbnailOf(cells: Cells): Picture {
  const raster = new Raster(overviewOf(cells.bounds ?? { x: 0, y: 0, width: 1, height: 1 }, MOST_BLOCKS));
  raster.drawCells(cells);
  return { viewport: raster.viewport, states: raster.states };
}
