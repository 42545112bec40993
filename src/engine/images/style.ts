import type { Rect, Size } from '../geometry';
import type { Lattice } from '../rules/neighbourhood';
import type { Rule } from '../rules/rule';
import { colourAlong, isThemeColour, type ThemeColour } from '../rules/states';
import { boxAround, spacingOf, type Layout } from '../view/layout';

export const THEMES = ['light', 'dark'] as const;
export type ImageTheme = (typeof THEMES)[number];

export interface Style {
  /** In pixels. */
  readonly cellSize: number;
  readonly hasGrid: boolean;
  readonly theme: ImageTheme;
  readonly lattice: Lattice;
}

const COLOURS: Record<ImageTheme, Record<ThemeColour | 'grid', string>> = {
  light: { dead: '#ffffff', alive: '#1f1f1f', red: '#dc3d35', green: '#3aa655', blue: '#2f6fdd', grid: '#d9d9d9' },
  dark: { dead: '#1f1f1f', alive: '#e8e8e8', red: '#f0605a', green: '#62c073', blue: '#4d9bf5', grid: '#3c3c3c' },
};

/** The colour of each state, and then that of the grid, which is also what lies round a rhombus of hexagons. */
export function coloursOf({ states }: Rule, theme: ImageTheme): string[] {
  return [
    ...states.map(({ colour }) =>
      isThemeColour(colour) ? COLOURS[theme][colour] : flattened(colour, COLOURS[theme].dead),
    ),
    COLOURS[theme].grid,
  ];
}

/** `#rrggbb`, for a colour that may have an opacity too. */
function flattened(colour: string, background: string): string {
  const ramp = [background, colour].map((each) => Number.parseInt(each.slice(1, 7), 16));
  return colourAlong(ramp, Number.parseInt(colour.slice(7) || 'ff', 16), 256);
}

/** The grid's lines are the first row and column of each cell, and one more closes the far sides. */
export function pixelsFor({ width, height }: Size, { cellSize, hasGrid, lattice }: Style): Size {
  const extent = boxAround(spacingOf(cellSize, lattice), width, height);
  return { width: Math.ceil(extent.width) + Number(hasGrid), height: Math.ceil(extent.height) + Number(hasGrid) };
}

/** Puts an area in the top-left corner of an image. */
export function layoutFor({ x, y, width, height }: Rect, { cellSize, lattice }: Style): Layout {
  const spacing = spacingOf(cellSize, lattice);
  const extent = boxAround(spacing, width, height);
  return { ...spacing, viewport: { x, y, columns: width, rows: height, block: 1 }, left: -extent.x, top: -extent.y };
}
