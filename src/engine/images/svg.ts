import { forEachRun } from '../cells/runs';
import { grown, rectOf, type Rect, type Size } from '../geometry';
import { printable } from '../phrases';
import { framed } from '../topology/areas';
import { topologyOf } from '../topology/space';
import { honeycombOf, outlineOf, pathOf } from '../view/hexagons';
import type { Layout } from '../view/layout';
import type { World } from '../world/world';
import { coloursOf, layoutFor, pixelsFor, type Style } from './style';

export function writeSvg(world: World, area: Rect, style: Style): string {
  const { name, description } = world;
  const { width, height } = pixelsFor(area, style);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    ...(name ? [`<title>${escaped(name)}</title>`] : []),
    ...(description ? [`<desc>${escaped(description)}</desc>`] : []),
    ...(style.lattice === 'square' ? squares : hexagons)(world, layoutFor(area, style), { width, height }, style),
    '</svg>\n',
  ].join('\n');
}

function squares(world: World, { viewport, pitch }: Layout, { width, height }: Size, style: Style): string[] {
  const colours = coloursOf(world.rule, style.theme);
  const paths = colours.map((_, at) => (at === 0 ? [box(0, 0, width, height)] : []));
  forEachRun(world.cells, (x, y, length, state) =>
    paths[state]?.push(box((x - viewport.x) * pitch, (y - viewport.y) * pitch, length * pitch, pitch)),
  );
  if (style.hasGrid) {
    for (let x = 0; x < width; x += pitch) paths.at(-1)?.push(box(x, 0, 1, height));
    for (let y = 0; y < height; y += pitch) paths.at(-1)?.push(box(0, y, width, 1));
  }
  return filled(colours, paths);
}

function hexagons({ cells, rule, space }: World, corner: Layout, { width, height }: Size, style: Style): string[] {
  // The grid's lines lie across the hexagons' edges, so they need half a pixel all round.
  const margin = style.hasGrid ? 0.5 : 0;
  const layout = { ...corner, left: corner.left + margin, top: corner.top + margin };
  const { viewport, left, top, breadth, pitch } = layout;
  const colours = coloursOf(rule, style.theme);
  const grid = colours.at(-1) ?? '';
  const whole = box(0, 0, width, height);
  // The slant leaves corners that are at most as many columns wide as there are rows.
  const inImage = grown(rectOf({ width: viewport.columns, height: viewport.rows }), viewport.rows);
  const area = topologyOf(space).isPlane ? undefined : framed(inImage, space);
  const ground = area ? pathOf(outlineOf(layout, area)) : whole;
  const paths = colours.map((_, at) => (at === 0 ? [ground] : []));
  forEachRun(cells, (x, y, length, state) =>
    paths[state]?.push(pathOf(outlineOf(layout, { x: x - viewport.x, y: y - viewport.y, width: length, height: 1 }))),
  );
  const lines = [
    `<pattern id="grid" x="${left}" y="${top}" width="${breadth}" height="${2 * pitch}" patternUnits="userSpaceOnUse">`,
    `<path fill="none" stroke="${grid}" shape-rendering="auto" d="${honeycombOf(layout)}"/>`,
    '</pattern>',
    ...filled(['url(#grid)'], [[whole]]),
  ];
  return [...filled([grid], [area ? [whole] : []]), ...filled(colours, paths), ...(style.hasGrid ? lines : [])];
}

function box(x: number, y: number, across: number, down: number): string {
  return `M${x} ${y}h${across}v${down}h${-across}z`;
}

/** An element for each colour that has any paths. */
function filled(colours: readonly string[], paths: readonly (readonly string[])[]): string[] {
  return colours.flatMap((colour, at) =>
    paths[at]?.length ? `<path fill="${colour}" d="${paths[at].join('')}"/>` : [],
  );
}

/** XML has no way at all to write a lone surrogate or a noncharacter. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}
