import type { State } from '../../engine/cells/tile';
import { hasPoint, type Point, type Size } from '../../engine/geometry';
import { cellAt } from '../../engine/view/camera';
import { stateShown } from '../../engine/view/raster';
import { areaOf } from '../../engine/world/world';
import type { Frame, ToWorker } from '../worker/messages';
import { watchSize } from './canvas';
import { watchGestures, type GestureTarget } from './gestures';
import { Navigator } from './navigator';
import { Painter } from './painter';
import { Stroke } from './stroke';
import { Theme } from './theme';

/** Further out than this, the shortest drag would be a line of a million cells. */
const MAX_PAINTABLE_BLOCK = 64;

/** The canvas: shows the worker's frames, and turns gestures into views and strokes. */
export class Grid implements GestureTarget {
  readonly canvas = Object.assign(document.createElement('canvas'), { tabIndex: 0, ariaLabel: 'The grid of cells' });
  readonly navigator = new Navigator();
  frame: Frame | undefined;
  private chosenBrush: State = 1;
  private readonly painter: Painter;
  private pointer: Point | undefined;
  private drawing: Stroke | undefined;
  /** Finished strokes that no frame shows yet, oldest first. */
  private unshown: Stroke[] = [];
  private readonly sent = { strokes: 0, views: 0 };
  private isDrawPending = false;

  /** `onDrawn` is called at most once a screen frame, for the controls to catch up. */
  constructor(
    private readonly send: (message: ToWorker) => void,
    private readonly onDrawn: () => void,
    signal: AbortSignal,
  ) {
    const { canvas } = this;
    this.painter = new Painter(canvas, new Theme(() => this.redraw(), signal));
    watchGestures(canvas, this, signal);
    const onSize = (size: Size): void => {
      Object.assign(canvas, size);
      this.navigate((navigator) => navigator.resize(size, devicePixelRatio));
      // Resizing has cleared the canvas, and the next screen frame would be too late.
      this.draw();
    };
    watchSize(canvas, onSize, signal);
  }

  /** The state that painting gives, which is always one that the rule has. */
  get brush(): State {
    return this.chosenBrush < (this.frame?.status?.settings.rule.states.length ?? 0) ? this.chosenBrush : 1;
  }

  set brush(state: State) {
    this.chosenBrush = state;
    this.redraw();
  }

  get isEditable(): boolean {
    return this.frame?.status !== undefined && !this.frame.isReadOnly && !this.frame.breakage;
  }

  get isTooFarToPaint(): boolean {
    return this.navigator.layout.viewport.block > MAX_PAINTABLE_BLOCK;
  }

  get hoveredCell(): Point | undefined {
    const space = this.frame?.status?.settings.space;
    const cell = space && this.pointer && cellAt(this.navigator.layout, this.pointer);
    const area = space && areaOf(space);
    return cell && (!area || hasPoint(area, cell)) ? cell : undefined;
  }

  show(frame: Frame): void {
    const { navigator, sent } = this;
    const { status, camera } = frame;
    const isFirst = !this.frame?.status;
    this.frame = frame;
    this.unshown = this.unshown.slice(this.unshown.length - (sent.strokes - frame.strokes));
    if (camera && frame.views === sent.views) navigator.adopt(camera);
    if (status && navigator.track(areaOf(status.settings.space), status.bounds, isFirst)) this.sendView();
    this.redraw();
  }

  navigate(move: (navigator: Navigator) => void): void {
    move(this.navigator);
    if (this.frame?.status) this.sendView();
    this.redraw();
  }

  startStroke(pixel: Point, onlyFocuses: boolean): boolean {
    const status = this.frame?.status;
    if (!status || !this.isEditable || this.isTooFarToPaint) return false;
    if (onlyFocuses && status.generation !== status.settings.generation) return false;
    const cell = cellAt(this.navigator.layout, pixel);
    this.drawing = new Stroke(cell, this.brush, this.stateSeenAt(cell));
    this.send({ type: 'stroke-start' });
    this.redraw();
    return true;
  }

  extendStroke(pixel: Point): void {
    if (!this.isTooFarToPaint) this.drawing?.extend(cellAt(this.navigator.layout, pixel));
  }

  endStroke(): void {
    if (!this.drawing) return;
    this.send({ type: 'stroke', runs: this.drawing.runs });
    this.sent.strokes++;
    this.unshown.push(this.drawing);
    this.drawing = undefined;
  }

  pan(dx: number, dy: number): void {
    this.navigate((navigator) => navigator.pan(dx, dy));
  }

  zoom(factor: number, pixel: Point): void {
    this.navigate((navigator) => navigator.zoomBy(factor, pixel));
  }

  hover(pixel: Point | undefined): void {
    this.pointer = pixel;
    this.redraw();
  }

  /** What the user sees there, if single cells can be seen. */
  private stateSeenAt(cell: Point): State | undefined {
    const picture = this.frame?.picture;
    const stroke = this.unshown.findLast((candidate) => candidate.covers(cell));
    return stroke?.state ?? (picture?.viewport.block === 1 ? stateShown(picture, cell) : undefined);
  }

  private sendView(): void {
    const { camera, screen, isFollowing } = this.navigator;
    this.send({ type: 'view', view: { camera, screen, isFollowing } });
    this.sent.views++;
  }

  private redraw(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame(() => {
      this.isDrawPending = false;
      this.draw();
      this.onDrawn();
    });
  }

  private draw(): void {
    const { frame, navigator, drawing, unshown } = this;
    if (!frame?.status) return;
    const { rule, space } = frame.status.settings;
    this.painter.draw({
      layout: navigator.layout,
      pixelRatio: navigator.pixelRatio,
      rule,
      area: areaOf(space),
      picture: frame.picture,
      strokes: drawing ? [...unshown, drawing] : unshown,
      pointer: this.isEditable ? this.hoveredCell : undefined,
    });
  }
}
