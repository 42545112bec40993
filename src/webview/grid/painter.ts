import { intersection, rectOf, type Point, type Rect } from '../../engine/geometry';
import type { Rule } from '../../engine/rules/rule';
import { pixelsOf, type Layout } from '../../engine/view/camera';
import type { Picture } from '../../engine/view/raster';
import { contextOf, offscreenContext } from './canvas';
import type { Stroke } from './stroke';
import type { ColourName, Theme } from './theme';

/** In CSS pixels. Between smaller cells, lines would hide more than they show. */
const MIN_CELL_FOR_LINES = 5;

export interface Scene {
  readonly layout: Layout;
  readonly pixelRatio: number;
  readonly rule: Rule;
  /** That of a bounded world. */
  readonly area: Rect | undefined;
  /** It may have been made for an earlier view. It is then stretched, so that zooming never waits for the engine. */
  readonly picture: Picture | undefined;
  /** Those that the picture does not show yet. */
  readonly strokes: readonly Stroke[];
  readonly pointer: Point | undefined;
}

/** Draws the grid, on whole device pixels only. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  /** The picture in colour, a pixel for each block. */
  private readonly bitmap = offscreenContext();
  /** Kept between frames, since a new one each time would be megabytes of garbage. */
  private image = new ImageData(1, 1);
  private bitmapOf: { picture: Picture; palette: string } | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly theme: Theme,
  ) {
    this.context = contextOf(canvas);
  }

  draw(scene: Scene): void {
    const { canvas, context } = this;
    const { layout, area, pointer } = scene;
    const screen = rectOf(canvas);
    const world = area ? pixelsOf(layout, area) : screen;
    const hairline = Math.max(Math.floor(scene.pixelRatio), 1);
    context.clearRect(0, 0, canvas.width, canvas.height);
    const visible = intersection(world, screen);
    if (!visible) return;

    if (area) this.fill('border', grown(visible, hairline));
    context.save();
    context.beginPath();
    context.rect(visible.x, visible.y, visible.width, visible.height);
    context.clip();
    this.fill('dead', visible);
    this.drawCells(scene);
    if (layout.pitch >= MIN_CELL_FOR_LINES * scene.pixelRatio) this.drawLines(layout, hairline);
    if (pointer && layout.pitch >= MIN_CELL_FOR_LINES) this.drawPointer(cellPixels(layout, pointer), hairline);
    context.restore();
  }

  private drawCells({ layout, picture, rule, strokes }: Scene): void {
    if (picture) {
      const { x, y, columns, rows, block } = picture.viewport;
      const target = pixelsOf(layout, { x, y, width: columns * block, height: rows * block });
      this.context.imageSmoothingEnabled = false;
      this.context.drawImage(this.coloured(picture, rule), target.x, target.y, target.width, target.height);
    }
    for (const { runs, state } of strokes) {
      for (const run of runs) this.fill(rule.states[state]?.name ?? 'dead', cellPixels(layout, run));
    }
  }

  private coloured(picture: Picture, rule: Rule): OffscreenCanvas {
    const { canvas } = this.bitmap;
    const colours = Uint32Array.from(rule.states, ({ name }, state) => (state ? this.theme.pixel(name) : 0));
    if (this.bitmapOf?.picture === picture && this.bitmapOf.palette === colours.join()) return canvas;
    this.bitmapOf = { picture, palette: colours.join() };

    const { states, viewport } = picture;
    if (this.image.width !== viewport.columns || this.image.height !== viewport.rows) {
      this.image = new ImageData(viewport.columns, viewport.rows);
    }
    const { image } = this;
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < states.length; at++) pixels[at] = colours[states[at] ?? 0] ?? 0;
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;
    this.bitmap.putImageData(image, 0, 0);
    return canvas;
  }

  /** One path, so that a translucent colour is no darker where lines cross. */
  private drawLines({ left, top, pitch }: Layout, thickness: number): void {
    const { canvas, context } = this;
    context.beginPath();
    for (let x = left + pitch - thickness; x < canvas.width; x += pitch) context.rect(x, 0, thickness, canvas.height);
    for (let y = top + pitch - thickness; y < canvas.height; y += pitch) context.rect(0, y, canvas.width, thickness);
    context.fillStyle = this.theme.css('grid');
    context.fill();
  }

  private drawPointer({ x, y, width, height }: Rect, thickness: number): void {
    this.context.strokeStyle = this.theme.css('pointer');
    this.context.lineWidth = thickness;
    this.context.strokeRect(x - thickness / 2, y - thickness / 2, width, height);
  }

  private fill(colour: ColourName, { x, y, width, height }: Rect): void {
    this.context.fillStyle = this.theme.css(colour);
    this.context.fillRect(x, y, width, height);
  }
}

function cellPixels(layout: Layout, { x, y }: Point): Rect {
  return pixelsOf(layout, { x, y, width: 1, height: 1 });
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
