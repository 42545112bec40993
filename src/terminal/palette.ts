// The nearest that a terminal can come to a state's colour.
import { isThemeColour, type Colour, type ThemeColour } from '../engine';
import { INK, type Ink } from './ansi';

/** How many bits a terminal has for a colour, as Node counts them: 1 for none, 4 for 16, 8 for 256, and 24 for any. */
export type ColourDepth = 1 | 4 | 8 | 24;

const THEME_INKS: Readonly<Record<ThemeColour, Ink | undefined>> = {
  dead: undefined,
  alive: INK.plain,
  red: INK.red,
  green: INK.green,
  blue: INK.blue,
};

/** Of 256 colours, 16 to 231 are a cube with these levels of red, green and blue. No theme changes them. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_IN_CUBE = 16;

/** A colour is grey if its channels are closer together than this, and bright if one is higher than that. */
const LEAST_HUE = 40;
const BRIGHT = 224;

/** Nothing for the background's colour. */
export function inkFor(colour: Colour, depth: ColourDepth): Ink | undefined {
  if (isThemeColour(colour)) return THEME_INKS[colour];
  const rgb = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  switch (depth) {
    case 1:
      return INK.plain;
    case 4:
      return oneOfSixteen(rgb);
    case 8:
      return [38, 5, FIRST_IN_CUBE + rgb.reduce((index, value) => CUBE_LEVELS.length * index + nearestLevel(value), 0)];
    case 24:
      return [38, 2, ...rgb];
  }
}

function nearestLevel(value: number): number {
  const distances = CUBE_LEVELS.map((level) => Math.abs(level - value));
  return distances.indexOf(Math.min(...distances));
}

/** Themes differ too much for any to be the nearest, so this keeps the hue. It is never black or white, which may not show. */
function oneOfSixteen(rgb: readonly number[]): Ink {
  const [least, most] = [Math.min(...rgb), Math.max(...rgb)];
  if (most - least < LEAST_HUE) return INK.grey;
  // Bits 0, 1 and 2 of a hue's number stand for red, green and blue.
  const hue = rgb.reduce((bits, value, at) => (2 * value > least + most ? bits | (1 << at) : bits), 0);
  // Dim blue is hard to see on black.
  return [(most > BRIGHT || hue === 0b100 ? 90 : 30) + hue];
}
