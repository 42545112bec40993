// Square pixels from characters that are twice as high as they are wide.
import { hasManyStates, type Point, type Rule, type Size, type State, type Colour } from '../engine';
import { INK, inks, type Ink } from './ansi';

export type Glyph = readonly [character: string, foreground?: Ink, background?: Ink];

export interface Glyphs {
  readonly pixelsInCharacter: Size;
  /** The character whose top-left corner is in `pixel`. */
  at(pixel: Point, stateAt: (x: number, y: number) => State): Glyph;
  /** How a state looks, for a legend. */
  swatch(state: State): string;
}

export function glyphsFor(rule: Rule, inColour: boolean): Glyphs {
  return inColour || !hasManyStates(rule) ? halfBlocks(rule) : SHADES;
}

/** A line of glyphs, with an escape sequence only where the colours change. */
export function lineOf(glyphs: readonly Glyph[]): string {
  const plain = inks(INK.plain);
  let line = '';
  let style = plain;
  for (const [character, foreground = INK.plain, background] of glyphs) {
    const wanted = inks(foreground, background);
    if (wanted !== style) line += style = wanted;
    line += character;
  }
  return style === plain ? line.trimEnd() : line + plain;
}

const STATE_INKS: Partial<Record<Colour, Ink>> = {
  alive: INK.plain,
  red: INK.red,
  green: INK.green,
  blue: INK.blue,
};

/** Two pixels to a character, one above the other. */
function halfBlocks(rule: Rule): Glyphs {
  const palette = rule.states.map(({ colour }) => STATE_INKS[colour]);
  return {
    pixelsInCharacter: { width: 1, height: 2 },
    swatch: (state) => lineOf([['■', palette[state]]]),
    at({ x, y }, stateAt) {
      const top = palette[stateAt(x, y)];
      const bottom = palette[stateAt(x, y + 1)];
      if (top === undefined) return bottom === undefined ? [' '] : ['▄', bottom];
      if (bottom === undefined) return ['▀', top];
      // A background fills the gap that some fonts leave between lines, but cannot be the text's own colour.
      return bottom === INK.plain ? ['█'] : ['▀', top, bottom];
    },
  };
}

const SHADE_OF_STATE = ' █▒░';

/** Two characters to a pixel, so that three colours can be told apart without colour. */
const SHADES: Glyphs = {
  pixelsInCharacter: { width: 1 / 2, height: 1 },
  swatch: (state) => SHADE_OF_STATE.charAt(state).repeat(2),
  at: ({ x, y }, stateAt) => [SHADE_OF_STATE.charAt(stateAt(x, y))],
};
