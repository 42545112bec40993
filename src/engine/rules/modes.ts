import { LifeError } from '../errors';
import { loosely, quoted } from '../phrases';
import { CONWAY, parseBirthSurvival } from './birth-survival';
import { CYCLICAL_EATING, LARGEST_NEIGHBOUR } from './colour-modes';
import type { Rule } from './rule';

/** The rules that have names, in the order that pickers offer them. */
export const MODES: readonly Rule[] = [CONWAY, LARGEST_NEIGHBOUR, CYCLICAL_EATING];

const NAMES = new Map<string, Rule>([
  ...MODES.map((rule) => [loosely(rule.id), rule] as const),
  ['life', CONWAY],
  ['largestneighbor', LARGEST_NEIGHBOUR],
  ['cycliceating', CYCLICAL_EATING],
]);

export function parseRule(text: string): Rule {
  const rule = NAMES.get(loosely(text)) ?? parseBirthSurvival(text);
  if (rule) return rule;
  const names = MODES.map(({ id }) => id).join(', ');
  throw new LifeError(
    `the rule ${quoted(text)} is not supported; use ${names}, or a birth/survival rule such as B36/S23`,
  );
}
