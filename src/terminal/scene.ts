import { hasPoint, type Rect, type Size } from '../engine/geometry';
import type { Universe } from '../engine/universe/universe';
import { confined, fitted, following, layOut, nextScale, panned, pixelsOf, type Camera } from '../engine/view/camera';
import { Raster } from '../engine/view/raster';
import { BORDER } from './glyphs';

const MAX_FITTED_SCALE = 4;
const MAX_SCALE = 16;

/** The part of a universe that the player shows. It keeps the world in view until the user moves it. */
export class Scene {
  private camera: Camera | undefined;
  private isFitted = true;

  /** `area` is that of a bounded world. */
  constructor(
    private readonly universe: Universe,
    private readonly area: Rect | undefined,
    private screen: Size,
  ) {}

  /** How many cells lie along a pixel's side. */
  get cellsPerPixel(): number {
    return 1 / this.aim().scale;
  }

  resize(screen: Size): void {
    this.screen = screen;
    if (this.isFitted) this.fit();
  }

  fit(): void {
    this.camera = undefined;
    this.isFitted = true;
  }

  zoom(direction: 1 | -1): void {
    const camera = this.aim();
    this.place({ ...camera, scale: Math.min(nextScale(camera.scale, direction), MAX_SCALE) });
  }

  /** Moves an eighth of the screen. */
  pan(dx: number, dy: number): void {
    const { width, height } = this.screen;
    this.place(panned(this.aim(), dx * Math.ceil(width / 8), dy * Math.ceil(height / 8)));
  }

  /** A value for each pixel of the screen, row by row. */
  pixels(): Uint8Array {
    const { screen, universe, area } = this;
    if (this.isFitted && !area) this.camera = following(this.aim(), screen, universe.bounds());
    const layout = layOut(this.aim(), screen);
    const raster = new Raster(layout.viewport);
    universe.draw(raster);

    const inside = area && pixelsOf(layout, area);
    const frame = inside && { x: inside.x - 1, y: inside.y - 1, width: inside.width + 2, height: inside.height + 2 };
    return new Uint8Array(screen.width * screen.height).map((_, at) => {
      const pixel = { x: at % screen.width, y: Math.floor(at / screen.width) };
      if (frame && hasPoint(frame, pixel) && !hasPoint(inside, pixel)) return BORDER;
      const row = Math.floor((pixel.y - layout.top) / layout.pitch);
      return raster.states[row * layout.viewport.columns + Math.floor((pixel.x - layout.left) / layout.pitch)] ?? 0;
    });
  }

  private place(camera: Camera): void {
    this.camera = confined(camera, this.area);
    this.isFitted = false;
  }

  private aim(): Camera {
    const { area, screen } = this;
    return (this.camera ??= area ? this.framing(area) : fitted(this.universe.bounds() ?? ORIGIN, screen, 1));
  }

  /** Leaves room for the border, unless that would cost the view of single cells. */
  private framing(area: Rect): Camera {
    const { width, height } = this.screen;
    const framed = fitted(area, { width: Math.max(width - 2, 1), height: Math.max(height - 2, 1) }, MAX_FITTED_SCALE);
    return framed.scale >= 1 ? framed : fitted(area, this.screen, 1);
  }
}

const ORIGIN: Rect = { x: 0, y: 0, width: 1, height: 1 };
