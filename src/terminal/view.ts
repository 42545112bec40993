import {
  Raster,
  areaOf,
  cellAt,
  confined,
  fitted,
  following,
  framed,
  groundOf,
  layOut,
  nextScale,
  occupied,
  panned,
  pixelsOf,
  stateShown,
  type Camera,
  type Rect,
  type Size,
  type Space,
  type State,
  type Timeline,
} from '../engine';

const MAX_FITTED_SCALE = 4;
const MAX_SCALE = 16;

/** What the screen's pixels show at one moment. */
export interface ScreenPixels {
  /** The pixels that the world covers, unless it is the whole plane. */
  readonly world: Rect | undefined;
  readonly stateAt: (x: number, y: number) => State;
}

/** The part of a universe that the player shows. It keeps the world in view until the user moves it. */
export class PlayerView {
  private camera: Camera | undefined;
  private isFitted = true;

  constructor(
    private readonly timeline: Timeline,
    private readonly space: Space,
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
    this.place(panned(this.aim(), this.screen, dx * Math.ceil(width / 8), dy * Math.ceil(height / 8)));
  }

  pixels(): ScreenPixels {
    const { screen, space } = this;
    const { universe } = this.timeline;
    if (this.isFitted && !areaOf(space))
      this.camera = following(this.aim(), screen, occupied(space, universe.bounds()));
    const layout = layOut(this.aim(), screen);
    const raster = new Raster(layout.viewport);
    universe.draw(raster);
    const area = groundOf(space, layout);
    return { world: area && pixelsOf(layout, area), stateAt: (x, y) => stateShown(raster, cellAt(layout, { x, y })) };
  }

  private place(camera: Camera): void {
    this.camera = confined(camera, this.space);
    this.isFitted = false;
  }

  private aim(): Camera {
    const { space, screen, timeline } = this;
    const area = areaOf(space);
    return (this.camera ??= area
      ? this.framing(area)
      : fitted(framed(timeline.universe.bounds() ?? ORIGIN, space), screen, 1));
  }

  /** Leaves room for the border, unless that would cost the view of single cells. */
  private framing(area: Rect): Camera {
    const { width, height } = this.screen;
    const inset = fitted(area, { width: Math.max(width - 2, 1), height: Math.max(height - 4, 1) }, MAX_FITTED_SCALE);
    return inset.scale >= 1 ? inset : fitted(area, this.screen, 1);
  }
}

const ORIGIN: Rect = { x: 0, y: 0, width: 1, height: 1 };
