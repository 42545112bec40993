import { LifeError } from '../errors';
import { loosely, quoted } from '../phrases';
import { CONWAY, parseBirthSurvival } from './birth-survival';
import { CYCLICAL_EATING, LARGEST_NEIGHBOUR } from './colour-modes';
import { hasColours, type Rule } from './rule';
import { WELL_KNOWN_RULES } from './well-known';

/** In the order that pickers offer them. */
export const MODES: readonly Rule[] = [CONWAY, LARGEST_NEIGHBOUR, CYCLICAL_EATING];

export const NAMED_RULES: readonly Rule[] = Object.values(WELL_KNOWN_RULES).flatMap(
  (id) => parseBirthSurvival(id) ?? [],
);

const NAMES = new Map<string, Rule>([
  ...MODES.map((rule) => [loosely(rule.id), rule] as const),
  ['life', CONWAY],
  ["conway'slife", CONWAY],
  ['largestneighbor', LARGEST_NEIGHBOUR],
  ['cycliceating', CYCLICAL_EATING],
]);

const NOTATIONS = new Map(Object.entries(WELL_KNOWN_RULES).map(([name, notation]) => [keyOf(name), notation]));

function keyOf(name: string): string {
  return loosely(name).replace('&', 'and');
}

export function findRule(text: string): Rule | undefined {
  return NAMES.get(keyOf(text)) ?? parseBirthSurvival(NOTATIONS.get(keyOf(text)) ?? text);
}

export function parseRule(text: string): Rule {
  const rule = findRule(text);
  if (rule) return rule;
  const names = MODES.map(({ id }) => id).join(', ');
  throw new LifeError(
    `the rule ${quoted(text)} is not supported; use ${names}, or a birth/survival rule such as B36/S23`,
  );
}

export function dropsColours(from: Rule, to: Rule): boolean {
  return hasColours(from) && !hasColours(to);
}

/** For a button that changes a world's rule. It says so if that costs the colours. */
export function switchTitle(from: Rule, to: Rule): string {
  return `Switch to ${to.title}${dropsColours(from, to) ? ' and Drop the Colours' : ''}`;
}
