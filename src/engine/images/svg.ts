import { forEachRun } from '../cells/runs';
import type { Rect } from '../geometry';
import { printable } from '../phrases';
import type { World } from '../world/world';
import { paletteOf, pixelsFor, type Style } from './style';

export function writeSvg({ cells, rule, name, description }: World, area: Rect, style: Style): string {
  const { cellSize } = style;
  const [width, height] = [pixelsFor(area.width, style), pixelsFor(area.height, style)];
  const palette = paletteOf(rule, style.theme);
  const paths: string[][] = palette.map(() => []);
  const box = (colour: number, x: number, y: number, across: number, down: number): unknown =>
    paths[colour]?.push(`M${x} ${y}h${across}v${down}h${-across}z`);

  box(0, 0, 0, width, height);
  forEachRun(cells, (x, y, length, state) =>
    box(state, (x - area.x) * cellSize, (y - area.y) * cellSize, length * cellSize, cellSize),
  );
  if (style.hasGrid) {
    for (let x = 0; x < width; x += cellSize) box(rule.states.length, x, 0, 1, height);
    for (let y = 0; y < height; y += cellSize) box(rule.states.length, 0, y, width, 1);
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    ...(name ? [`<title>${escaped(name)}</title>`] : []),
    ...(description ? [`<desc>${escaped(description)}</desc>`] : []),
    ...palette.flatMap((colour, at) => (paths[at]?.length ? `<path fill="${colour}" d="${paths[at].join('')}"/>` : [])),
    '</svg>\n',
  ].join('\n');
}

/** XML has no way at all to write a lone surrogate or a noncharacter. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}
