// Pictures of a world, as files.
import { encode as encodePng } from 'fast-png';
import { GIFEncoder } from 'gifenc';
import { LifeError } from '../errors';
import { moved, union, type Point, type Rect } from '../geometry';
import { advancing, type Job } from '../jobs';
import { checkRange } from '../limits';
import { counted, grouped } from '../phrases';
import { framed } from '../topology/areas';
import { areaOf } from '../topology/space';
import { startUniverse } from '../universe/start';
import type { Universe } from '../universe/universe';
import type { Velocity } from '../world/behaviour';
import type { World } from '../world/world';
import { paletteOf } from './palette';
import { rasterise } from './pixels';
import { MAX_FRAMES, framing, styleFor, styleOf, withMargin, type ImageOptions } from './sizing';
import { writeSvg } from './svg';

export const DEFAULT_FRAMES = 100;
const MAX_SVG_CELLS = 2 ** 20;
const FRAME_MILLISECONDS = 100;

export function renderStill(world: World, format: 'png' | 'svg', look: ImageOptions): Uint8Array {
  const area = framing(world);
  const style = styleOf(world, look, format);
  if (format === 'png') {
    const palette = paletteOf(world, style);
    const image = rasterise(world.cells, area, world.space, style, palette);
    return encodePng({ ...image, channels: 1, palette: palette.colours });
  }
  if (world.cells.population > MAX_SVG_CELLS) {
    throw new LifeError(
      `an SVG of ${counted(world.cells.population, 'live cell')} is past the limit of ${grouped(MAX_SVG_CELLS)}; use PNG`,
    );
  }
  return new TextEncoder().encode(writeSvg(world, area, style));
}

/** A GIF with a frame for each of `period` generations, in which the picture moves by (dx, dy). */
export function* renderAnimation(world: World, film: Velocity, look: ImageOptions, memoryMB: number): Job<Uint8Array> {
  styleOf(world, look, 'gif', checkRange('the number of generations in a GIF', film.period, 1, MAX_FRAMES));
  let reach: Rect | undefined;
  if (!areaOf(world.space)) {
    yield* eachFrame(world, film, memoryMB, (universe, pan) => {
      const bounds = universe.bounds();
      reach = union(reach, bounds && moved(bounds, -pan.x, -pan.y));
    });
  }
  const area = framed(withMargin(reach), world.space);
  const style = styleFor(area, world.rule.neighbourhood.lattice, look, 'gif', film.period);

  const gif = GIFEncoder();
  const palette = paletteOf(world, style);
  let unwritten: number[][] | undefined = palette.colours;
  yield* eachFrame(world, film, memoryMB, (universe, pan) => {
    const shown = moved(area, pan.x, pan.y);
    const { data, width, height } = rasterise(universe.snapshot(), shown, world.space, style, palette);
    gif.writeFrame(data, width, height, { palette: unwritten, delay: FRAME_MILLISECONDS });
    unwritten = undefined;
  });
  gif.finish();
  return gif.bytes();
}

function* eachFrame(
  world: World,
  { period, dx, dy }: Velocity,
  memoryMB: number,
  visit: (universe: Universe, pan: Point) => void,
): Job<void> {
  const universe = startUniverse(world, memoryMB);
  for (let frame = 0; frame < period; frame++) {
    if (frame > 0) yield* advancing(universe, 1);
    visit(universe, { x: Math.round((dx * frame) / period), y: Math.round((dy * frame) / period) });
  }
}
