// A world's figures, for status lines and listings.
import type { Census } from '../cells/cells';
import type { Rule } from '../rules/rule';
import { hasManyStates, liveStates, type StateInfo } from '../rules/states';

export interface ColourCount extends StateInfo {
  readonly state: number;
  readonly count: bigint;
}

/** The population of each colour, or nothing if the rule has none. */
export function colourCounts(rule: Rule, census: Census): ColourCount[] {
  if (!hasManyStates(rule)) return [];
  return liveStates(rule).map((info, plane) => ({ ...info, state: plane + 1, count: census[plane] ?? 0n }));
}
