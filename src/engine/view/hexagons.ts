// The shapes that draw a hexagonal lattice, as SVG path data, which a canvas takes too.
import type { Point, Rect } from '../geometry';
import { brickAt, type Layout, type Spacing } from './layout';

/** From the top-left of a hexagon's brick, clockwise from the top of its left side. */
function cornersOf({ breadth, pitch, tip }: Spacing): readonly [Point, Point, Point, Point, Point, Point] {
  return [
    { x: 0, y: tip },
    { x: breadth / 2, y: -tip },
    { x: breadth, y: tip },
    { x: breadth, y: pitch - tip },
    { x: breadth / 2, y: pitch + tip },
    { x: 0, y: pitch - tip },
  ];
}

/** The corners of the rhombus of some columns and rows, clockwise. Its sides are straight if the cells are only bricks. */
export function outlineOf(layout: Layout, { x, y, width, height }: Rect): Point[] {
  const [upperLeft, top, upperRight, lowerRight, bottom, lowerLeft] = cornersOf(layout);
  const [right, last] = [x + width - 1, y + height - 1];
  const at = (column: number, row: number, ...corners: Point[]): Point[] => {
    const brick = brickAt(layout, column, row);
    return corners.map((corner) => ({ x: brick.x + corner.x, y: brick.y + corner.y }));
  };
  if (layout.tip === 0) {
    return [
      ...at(x, y, upperLeft),
      ...at(right, y, upperRight, lowerRight),
      ...at(right, last, lowerRight),
      ...at(x, last, lowerLeft, upperLeft),
    ];
  }
  const along = (count: number, corners: (step: number) => Point[]): Point[] =>
    Array.from({ length: count }, (_, step) => corners(step)).flat();
  return [
    ...along(width, (step) => at(x + step, y, upperLeft, top)),
    ...along(height, (step) => at(right, y + step, upperRight, lowerRight)).slice(0, -1),
    ...along(width, (step) => at(right - step, last, lowerRight, bottom)),
    ...along(height, (step) => at(x, last - step, lowerLeft, upperLeft)).slice(0, -1),
  ];
}

/**
 * The lines between hexagons repeat every `breadth` by 2 × `pitch` pixels from the top-left of a brick. These hexagons
 * have all the lines that touch one such tile.
 */
export function honeycombOf(spacing: Spacing): string {
  const { breadth, pitch, slant } = spacing;
  const hexagon = (left: number, top: number): string =>
    pathOf(cornersOf(spacing).map(({ x, y }) => ({ x: left + x, y: top + y })));
  return [hexagon(0, 0), hexagon(-slant, pitch), hexagon(breadth - slant, pitch), hexagon(0, 2 * pitch)].join('');
}

export function pathOf(corners: readonly Point[]): string {
  const short = (pixels: number): number => Math.round(pixels * 100) / 100;
  return `M${corners.map(({ x, y }) => `${short(x)} ${short(y)}`).join(' ')}z`;
}
