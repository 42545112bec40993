// The cells that a drag from one cell to another draws.
import { spanning, type Point } from '../../engine';

/** Each cell touches the last. */
export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / (steps || 1)),
    y: from.y + Math.round(((to.y - from.y) * step) / (steps || 1)),
  }));
}

/** The outline of the rectangle with these opposite corners, as horizontal stretches. */
export function outline(from: Point, to: Point): (Point & { readonly length: number })[] {
  const { x, y, width, height } = spanning(from, to);
  return Array.from({ length: height }, (_, row) => y + row).flatMap((row) =>
    row === y || row === y + height - 1 || width <= 2
      ? [{ x, y: row, length: width }]
      : [x, x + width - 1].map((side) => ({ x: side, y: row, length: 1 })),
  );
}

/** The end that makes a square of a rectangle, or a diagonal of a line. */
export function squared(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** The end that puts a line along the nearest row, column or diagonal. */
export function straightened(from: Point, to: Point): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (across > 2 * down) return { x: to.x, y: from.y };
  return down > 2 * across ? { x: from.x, y: to.y } : squared(from, to);
}
