import {
  CHANGES,
  hasManyStates,
  intersection,
  pixelsOf,
  rectOf,
  type Layout,
  type Picture,
  type Point,
  type Rect,
  type Rule,
  type Run,
} from '../../engine';
import type { Marks } from '../worker/analyses/findings';
import { Bitmap } from './bitmap';
import { contextOf } from './canvas';
import { shapeOf } from './state-shapes';
import { CROSS, DIAMOND, DISC, DOT, SQUARE, Stencils, TRIANGLE } from './stencils';
import type { ColourName, Theme } from './theme';

/** In CSS pixels. In smaller cells, lines and shapes would hide more than they show. */
const MIN_CELL_FOR_DETAIL = 5;
const GHOST_OPACITY = 0.8;
/** The cells under a ghost are dimmed, so that its own can be told from them. */
const VEIL_OPACITY = 0.6;
const STATE_OUTLINES = { disc: DISC, triangle: TRIANGLE, square: SQUARE, diamond: DIAMOND };
/** In the order of `CHANGES`. */
const CHANGE_OUTLINES = [SQUARE, DISC, CROSS, SQUARE];

export interface Scene {
  readonly layout: Layout;
  readonly pixelRatio: number;
  readonly rule: Rule;
  readonly hasShapes: boolean;
  /** That of a bounded world. */
  readonly area: Rect | undefined;
  /** It may have been made for an earlier view. It is then stretched, so that zooming never waits for the engine. */
  readonly picture: Picture | undefined;
  /** Shown in place of the picture. `area` then takes in the other world too. */
  readonly comparison: { readonly picture: Picture; readonly ownArea: Rect | undefined } | undefined;
  /** What the cells are about to become, and those that decide it for one of them. */
  readonly fates: Marks | undefined;
  readonly neighbours: readonly Point[];
  /** Those that the picture does not show yet. */
  readonly strokes: readonly (readonly Run[])[];
  /** In pieces, since it may lie across a torus's seams. */
  readonly selection: readonly Rect[];
  readonly ghost: { readonly picture: Picture; readonly pieces: readonly Rect[] } | undefined;
  readonly mark: { readonly cell: Point; readonly kind: 'pointer' | 'cursor' } | undefined;
}

/** Draws the grid, on whole device pixels only. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly cells = new Bitmap();
  private readonly ghost = new Bitmap();
  private readonly shapes = new Stencils((state) => STATE_OUTLINES[shapeOf(state)]);
  private readonly changes = new Stencils((change) => CHANGE_OUTLINES[change - 1] ?? SQUARE);
  private readonly dots = new Stencils(() => DOT);
  private readonly crosses = new Stencils(() => CROSS);

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly theme: Theme,
  ) {
    this.context = contextOf(canvas);
  }

  draw(scene: Scene): void {
    const { canvas, context } = this;
    const { layout, area, mark } = scene;
    const screen = rectOf(canvas);
    const hairline = Math.max(Math.floor(scene.pixelRatio), 1);
    const hasDetail = layout.pitch >= MIN_CELL_FOR_DETAIL * scene.pixelRatio;
    // A canvas loses precision on a rectangle that reaches far off it.
    const onScreen = (rects: readonly Rect[]): Rect[] =>
      rects.flatMap((rect) => intersection(pixelsOf(layout, rect), grown(screen, 2 * hairline)) ?? []);
    context.clearRect(0, 0, canvas.width, canvas.height);
    const visible = intersection(area ? pixelsOf(layout, area) : screen, screen);
    if (!visible) return;

    if (area) this.fill('border', [grown(visible, hairline)]);
    context.save();
    context.beginPath();
    context.rect(visible.x, visible.y, visible.width, visible.height);
    context.clip();
    this.fill('dead', [visible]);
    const [selection, ghost] = [onScreen(scene.selection), onScreen(scene.ghost?.pieces ?? [])];
    this.fill('selected', selection);
    this.drawCells(scene, hasDetail ? hairline : 0, ghost);
    for (const runs of scene.strokes) {
      const colour = scene.rule.states[runs[0]?.state ?? 0]?.colour ?? 'dead';
      this.fill(colour, onScreen(runs.map(({ x, y, length }) => ({ x, y, width: length, height: 1 }))));
    }
    if (hasDetail) this.drawLines(layout, hairline);

    if (scene.comparison?.ownArea) this.outline('border', onScreen([scene.comparison.ownArea]), hairline);
    // A dead margin sets the lines off from live cells of any colour.
    this.outline(
      'dead',
      [...selection, ...ghost].map((box) => grown(box, hairline)),
      3 * hairline,
    );
    this.outline('selection', selection, hairline);
    this.outline('selection', ghost, hairline, [4 * hairline, 3 * hairline]);
    const neighbours = onScreen(scene.neighbours.map((cell) => ({ ...cell, width: 1, height: 1 })));
    if (hasDetail)
      this.outline(
        'neighbour',
        neighbours.map((box) => ({ ...box, width: box.width - hairline, height: box.height - hairline })),
        2 * hairline,
      );
    if (mark && layout.pitch >= MIN_CELL_FOR_DETAIL) {
      const cell = onScreen([{ ...mark.cell, width: 1, height: 1 }]);
      const thickness = mark.kind === 'cursor' ? 2 * hairline : hairline;
      this.outline(
        'pointer',
        cell.map((box) => grown({ ...box, width: box.width - hairline, height: box.height - hairline }, thickness)),
        thickness,
      );
    }
    context.restore();
  }

  /** `gap` is the thickness of the grid's lines, if cells are large enough to have them. */
  private drawCells(
    { layout, picture, comparison, fates, ghost, rule, hasShapes }: Scene,
    gap: number,
    veil: readonly Rect[],
  ): void {
    const { context } = this;
    const colours = Uint32Array.from(rule.states, ({ colour }, state) => (state ? this.theme.pixel(colour) : 0));
    const draw = (bitmap: Bitmap, cells: Picture): void => {
      if (hasShapes && gap > 0 && hasManyStates(rule)) this.shapes.draw(context, layout, cells, colours, gap);
      else bitmap.draw(context, layout, cells, colours);
    };
    if (comparison) {
      const palette = Uint32Array.of(0, ...CHANGES.map((change) => this.theme.pixel(change)));
      if (gap > 0) this.changes.draw(context, layout, comparison.picture, palette, gap);
      else this.cells.draw(context, layout, comparison.picture, palette);
    } else if (picture) draw(this.cells, picture);
    if (fates && gap > 0) {
      this.dots.draw(context, layout, fates.dots, colours, gap);
      this.crosses.draw(context, layout, fates.crosses, Uint32Array.of(0, this.theme.pixel('dead')), gap);
    }
    context.globalAlpha = VEIL_OPACITY;
    this.fill('dead', veil);
    context.globalAlpha = 1;
    this.fill('selected', veil);
    context.globalAlpha = GHOST_OPACITY;
    if (ghost) draw(this.ghost, ghost.picture);
    context.globalAlpha = 1;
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

  /** Just inside each box. */
  private outline(colour: ColourName, boxes: readonly Rect[], thickness: number, dashes: number[] = []): void {
    const { context } = this;
    context.strokeStyle = this.theme.css(colour);
    context.lineWidth = thickness;
    context.setLineDash(dashes);
    for (const { x, y, width, height } of boxes.map((box) => grown(box, -thickness / 2))) {
      context.strokeRect(x, y, width, height);
    }
  }

  private fill(colour: ColourName, boxes: readonly Rect[]): void {
    this.context.fillStyle = this.theme.css(colour);
    for (const { x, y, width, height } of boxes) this.context.fillRect(x, y, width, height);
  }
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
