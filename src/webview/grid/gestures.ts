// Turns pointer and wheel events on the canvas into what they mean. Positions are in device pixels.
import type { Point } from '../../engine/geometry';
import { pixelUnder } from './canvas';

export interface GestureTarget {
  /** `onlyFocuses` says that the editor did not have the focus. Returns whether a stroke has begun. */
  startStroke(pixel: Point, onlyFocuses: boolean): boolean;
  extendStroke(pixel: Point): void;
  endStroke(): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, pixel: Point): void;
  hover(pixel: Point | undefined): void;
}

/** How far the wheel turns to double the scale. A pinch arrives as a wheel with Ctrl held, in smaller steps. */
const WHEEL_PIXELS_TO_DOUBLE = 240;
const PINCH_PIXELS_TO_DOUBLE = 70;
const PIXELS_IN_A_LINE = 40;
/** A click on an inactive window gives it the focus just before the click arrives. */
const FOCUS_CLICK_MILLISECONDS = 80;

export function watchGestures(canvas: HTMLCanvasElement, target: GestureTarget, signal: AbortSignal): void {
  let drag: { kind: 'stroke' | 'pan'; pointerId: number; last: Point } | undefined;
  let focusedAt = -Infinity;

  function press(event: PointerEvent): void {
    // A click outside a popover only closes it.
    if (drag || document.querySelector(':popover-open')) return;
    const pixel = pixelUnder(canvas, event);
    const kind = event.button === 0 && !event.shiftKey ? 'stroke' : 'pan';
    const onlyFocuses = !document.hasFocus() || event.timeStamp - focusedAt < FOCUS_CLICK_MILLISECONDS;
    if (kind === 'stroke' && !target.startStroke(pixel, onlyFocuses)) return;
    drag = { kind, pointerId: event.pointerId, last: pixel };
    canvas.setPointerCapture(event.pointerId);
    canvas.classList.toggle('panning', kind === 'pan');
  }

  function move(event: PointerEvent): void {
    const pixel = pixelUnder(canvas, event);
    if (drag?.pointerId === event.pointerId) {
      if (drag.kind === 'pan') target.pan(drag.last.x - pixel.x, drag.last.y - pixel.y);
      else for (const step of [...event.getCoalescedEvents(), event]) target.extendStroke(pixelUnder(canvas, step));
      drag.last = pixel;
    }
    target.hover(pixel);
  }

  function release(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    if (drag.kind === 'stroke') target.endStroke();
    drag = undefined;
    canvas.classList.remove('panning');
  }

  function turn(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const isPinch = event.ctrlKey && Math.abs(dy) < PIXELS_IN_A_LINE;
    const factor = 2 ** (-dy / (isPinch ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE));
    if (Math.abs(dx) > Math.abs(dy)) target.pan(dx * devicePixelRatio, 0);
    else target.zoom(factor, pixelUnder(canvas, event));
    target.hover(pixelUnder(canvas, event));
  }

  const options = { signal };
  canvas.addEventListener('pointerdown', press, options);
  canvas.addEventListener('pointermove', move, options);
  for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(end, release, options);
  canvas.addEventListener('pointerleave', () => target.hover(undefined), options);
  canvas.addEventListener('wheel', turn, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  window.addEventListener('focus', (event) => (focusedAt = event.timeStamp), options);
  window.addEventListener('pointerup', () => (focusedAt = -Infinity), options);
}
