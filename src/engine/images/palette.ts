// The colours of a PNG or a GIF, whose pixels are a byte each.
import { topologyOf } from '../topology/space';
import type { World } from '../world/world';
import { coloursOf, type Style } from './style';

const MOST_COLOURS = 256;

export interface Palette {
  /** Red, green and blue. */
  readonly colours: [number, number, number][];
  /** The place of each state's colour, and then that of the grid's. */
  readonly places: Uint8Array;
}

/** With 256 states there is no place for the grid, so the two states in a row that look most alike then share one. */
export function paletteOf({ rule, space }: World, { theme, hasGrid, lattice }: Style): Palette {
  const all = coloursOf(rule, theme).map(channelsOf);
  const hasUseForGrid = hasGrid || (lattice === 'hexagonal' && !topologyOf(space).isPlane);
  const dropped = all.length <= MOST_COLOURS ? all.length : hasUseForGrid ? mostAlike(all) : MOST_COLOURS;
  return {
    colours: all.filter((_, at) => at !== dropped),
    places: Uint8Array.from(all, (_, at) => (at < dropped ? at : at - 1)),
  };
}

/** The state, from the third on, whose colour is nearest to that of the one before. */
function mostAlike(colours: Palette['colours']): number {
  const distances = colours.slice(2, MOST_COLOURS).map((colour, at) => {
    const before = colours[at + 1] ?? colour;
    return Math.hypot(colour[0] - before[0], colour[1] - before[1], colour[2] - before[2]);
  });
  return 2 + distances.lastIndexOf(Math.min(...distances));
}

function channelsOf(colour: string): [number, number, number] {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}
