// Frames for a pipe or a file: text and nothing else.
import { Raster, areaOf, counted, overviewOf, populationOf, type Settings, type Universe } from '../engine';

/** A longer side is scaled down to this. */
const MAX_SIDE = 256;

/** A heading, the rows as a world file has them, and a blank line. */
export function plainFrame({ rule, space }: Settings, universe: Universe): string {
  const area = areaOf(space) ?? universe.bounds() ?? { x: 0, y: 0, width: 0, height: 0 };
  const raster = new Raster(overviewOf(area, MAX_SIDE));
  const { block, columns } = raster.viewport;
  universe.draw(raster);

  const scale = block > 1 ? `, ${counted(block, 'cell')} across a symbol` : '';
  const heading = `Generation ${universe.generation}, population ${populationOf(universe.census())}${scale}`;
  const rows = Array.from({ length: raster.viewport.rows }, (_, row) =>
    Array.from(raster.states.subarray(row * columns, (row + 1) * columns), (state) => rule.states[state]?.symbol).join(
      '',
    ),
  );
  return [heading, ...rows, '', ''].join('\n');
}
