export interface StateInfo {
  /** Also the word for it in files and output, and the key of its colour. */
  readonly name: 'dead' | 'alive' | 'red' | 'green' | 'blue';
  /** How it is written in a world file's `cells`. */
  readonly symbol: string;
  /** How it is written in RLE. */
  readonly rleSymbol: string;
}

/** Bit n of `birth` and `survival` stands for n live neighbours. */
export interface BirthSurvival {
  readonly kind: 'birth-survival';
  readonly birth: number;
  readonly survival: number;
}

export type Transition = BirthSurvival | { readonly kind: 'largest-neighbour' } | { readonly kind: 'cyclical-eating' };

/** Which states exist and how they change. Plain data, so it can be sent anywhere. */
export interface Rule {
  /** The canonical name, as files have it. Two rules are the same if their ids are. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Indexed by state, so the first is dead. */
  readonly states: readonly StateInfo[];
  readonly transition: Transition;
  /** Whether life spreads without end, which rules out an unbounded world. */
  readonly fillsPlane: boolean;
}

export const DEAD_STATE: StateInfo = { name: 'dead', symbol: '.', rleSymbol: 'b' };

export function liveStates(rule: Rule): readonly StateInfo[] {
  return rule.states.slice(1);
}

export function hasColours(rule: Rule): boolean {
  return rule.states.length > 2;
}
