// Square pixels from characters that are twice as high as they are wide.
import type { Size } from '../engine/geometry';
import { hasColours, type Rule, type StateInfo } from '../engine/rules/rule';
import { INK, inks, type Ink } from './ansi';

/** A pixel holds a cell's state, or this. */
export const BORDER = 255;

export interface Glyphs {
  pixelsIn(characters: Size): Size;
  /** `pixels` has one value for each pixel of `size`, row by row. */
  lines(pixels: Uint8Array, size: Size): string[];
  /** How a state looks, for a legend. */
  swatch(state: number): string;
}

export function glyphsFor(rule: Rule, inColour: boolean): Glyphs {
  return inColour || !hasColours(rule) ? halfBlocks(rule, inColour) : SHADES;
}

const STATE_INKS: Record<StateInfo['name'], Ink | undefined> = {
  dead: undefined,
  alive: INK.plain,
  red: INK.red,
  green: INK.green,
  blue: INK.blue,
};

/** Two pixels to a character, one above the other. */
function halfBlocks(rule: Rule, inColour: boolean): Glyphs {
  const palette = rule.states.map(({ name }) => STATE_INKS[name]);
  const inkOf = (pixel = 0): Ink | undefined => (pixel === BORDER && inColour ? INK.grey : palette[pixel]);
  const plain = inks(INK.plain);

  return {
    pixelsIn: ({ width, height }) => ({ width, height: 2 * height }),
    swatch: (state) => `${inks(inkOf(state) ?? INK.plain)}■${plain}`,
    lines: (pixels, { width, height }) =>
      Array.from({ length: height / 2 }, (_, row) => {
        let line = '';
        let style = plain;
        for (let at = 2 * row * width; at < (2 * row + 1) * width; at++) {
          const [glyph, foreground, background] = halfBlock(inkOf(pixels[at]), inkOf(pixels[at + width]));
          const wanted = inks(foreground, background);
          if (wanted !== style) line += style = wanted;
          line += glyph;
        }
        return style === plain ? line.trimEnd() : line + plain;
      }),
  };
}

function halfBlock(top: Ink | undefined, bottom: Ink | undefined): [string, Ink, Ink?] {
  if (top === undefined) return bottom === undefined ? [' ', INK.plain] : ['▄', bottom];
  if (bottom === undefined) return ['▀', top];
  // The plain ink is no colour that a background can have.
  if (bottom === INK.plain) return top === INK.plain ? ['█', top] : ['▄', bottom, top];
  // A background also fills the gap that some fonts leave between lines.
  return ['▀', top, bottom];
}

const SHADE_OF_STATE = ['  ', '██', '▒▒', '░░'];

/** Two characters to a pixel, so that three colours can be told apart without colour. */
const SHADES: Glyphs = {
  pixelsIn: ({ width, height }) => ({ width: Math.max(width >> 1, 1), height }),
  swatch: (state) => SHADE_OF_STATE[state] ?? '',
  lines: (pixels, { width, height }) =>
    Array.from({ length: height }, (_, row) =>
      Array.from(pixels.subarray(row * width, (row + 1) * width), (pixel) => SHADE_OF_STATE[pixel] ?? '  ')
        .join('')
        .trimEnd(),
    ),
};
