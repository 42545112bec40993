// Square pixels from characters that are twice as high as they are wide.
import { hasManyStates, liveStates, type Point, type Rule, type Size, type State } from '../engine';
import { INK, inks, type Ink } from './ansi';
import { inkFor, type ColourDepth } from './palette';

export type Glyph = readonly [character: string, foreground?: Ink, background?: Ink];

export interface Glyphs {
  readonly pixelsInCharacter: Size;
  /** The character whose top-left corner is in `pixel`. */
  at(pixel: Point, stateAt: (x: number, y: number) => State): Glyph;
  /** How a state looks, for a legend. */
  swatch(state: State): string;
}

export function glyphsFor(rule: Rule, depth: ColourDepth): Glyphs {
  return depth === 1 && hasManyStates(rule) ? shades(rule) : halfBlocks(rule, depth);
}

/** A line of glyphs, with an escape sequence only where the colours change. */
export function lineOf(glyphs: readonly Glyph[]): string {
  let line = '';
  let pen: Ink = INK.plain;
  let paper: Ink = INK.plain;
  for (const [character, foreground = INK.plain, background = INK.plain] of glyphs) {
    if (foreground !== pen || background !== paper) line += inks(foreground, background);
    [pen, paper] = [foreground, background];
    line += character;
  }
  return pen === INK.plain && paper === INK.plain ? line.trimEnd() : line + inks(INK.plain, INK.plain);
}

/** Two pixels to a character, one above the other. */
function halfBlocks(rule: Rule, depth: ColourDepth): Glyphs {
  // What lies outside a world is in state 0 too, so that is left blank whatever its colour.
  const palette = [undefined, ...liveStates(rule).map(({ colour }) => inkFor(colour, depth))];
  return {
    pixelsInCharacter: { width: 1, height: 2 },
    swatch: (state) => lineOf([['■', palette[state]]]),
    at({ x, y }, stateAt) {
      const top = palette[stateAt(x, y)];
      const bottom = palette[stateAt(x, y + 1)];
      if (top === undefined) return bottom === undefined ? [' '] : ['▄', bottom];
      if (bottom === undefined) return ['▀', top];
      // A background fills the gap that some fonts leave between lines, but cannot be the text's own colour.
      if (bottom !== INK.plain) return ['▀', top, bottom];
      return top === INK.plain ? ['█'] : ['▄', bottom, top];
    },
  };
}

/**
 * Two characters to a pixel, so that states can be told apart without colour. State 1 is solid, and the others share the
 * shades in order. The darkest is easily taken for solid, so it is used only when the other two are too few.
 */
function shades(rule: Rule): Glyphs {
  const others = liveStates(rule).length - 1;
  const tones = others > 2 ? '▓▒░' : '▒░';
  const shadeOf = [
    ' ',
    '█',
    ...Array.from({ length: others }, (_, at) => tones.charAt(Math.floor((at * tones.length) / others))),
  ].join('');
  return {
    pixelsInCharacter: { width: 1 / 2, height: 1 },
    swatch: (state) => shadeOf.charAt(state).repeat(2),
    at: ({ x, y }, stateAt) => [shadeOf.charAt(stateAt(x, y))],
  };
}
