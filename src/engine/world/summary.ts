// A world's settings and figures in words, for status lines and listings.
import type { Census } from '../cells/cells';
import { dimensions } from '../phrases';
import { hasColours, liveStates, type Rule, type StateInfo } from '../rules/rule';
import type { Space } from './world';

export function describeSpace(space: Space): string {
  if (space.edges === 'unbounded') return 'unbounded';
  return `${dimensions(space)}, ${space.edges === 'wrap' ? 'wrapping' : 'dead'} edges`;
}

export interface ColourCount extends StateInfo {
  readonly state: number;
  readonly count: bigint;
}

/** The population of each colour, or nothing if the rule has none. */
export function colourCounts(rule: Rule, census: Census): ColourCount[] {
  if (!hasColours(rule)) return [];
  return liveStates(rule).map((info, plane) => ({ ...info, state: plane + 1, count: census[plane] ?? 0n }));
}
