import type { Rule } from '../rules/rule';
import { isThemeColour, type ThemeColour } from '../rules/states';

export const THEMES = ['light', 'dark'] as const;
export type ImageTheme = (typeof THEMES)[number];

export interface Style {
  /** In pixels. */
  readonly cellSize: number;
  readonly hasGrid: boolean;
  readonly theme: ImageTheme;
}

const COLOURS: Record<ImageTheme, Record<ThemeColour | 'grid', string>> = {
  light: { dead: '#ffffff', alive: '#1f1f1f', red: '#dc3d35', green: '#3aa655', blue: '#2f6fdd', grid: '#d9d9d9' },
  dark: { dead: '#1f1f1f', alive: '#e8e8e8', red: '#f0605a', green: '#62c073', blue: '#4d9bf5', grid: '#3c3c3c' },
};

/** The colour of each state, and then that of the grid. */
export function paletteOf({ states }: Rule, theme: ImageTheme): string[] {
  return [
    ...states.map(({ colour }) => (isThemeColour(colour) ? COLOURS[theme][colour] : colour)),
    COLOURS[theme].grid,
  ];
}

export function channelsOf(colour: string): [number, number, number] {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

/** The grid's lines are the first row and column of each cell, and one more closes the far sides. */
export function pixelsFor(cells: number, { cellSize, hasGrid }: Style): number {
  return cells * cellSize + Number(hasGrid);
}
