// Every family of rules, and finding a rule by its name or its notation.
import { LifeError } from '../errors';
import { loosely, quoted } from '../phrases';
import { likelyMeant } from '../spelling';
import { COLOUR_MODES, CYCLICAL_EATING, LARGEST_NEIGHBOUR } from './colours';
import { CYCLIC } from './cyclic';
import { GENERATIONS } from './generations';
import { MARKS } from './marks';
import type { Family, Rule } from './rule';
import { hasColours, losesStates } from './states';
import { CONWAY, TWO_STATE } from './two-state';

/** A text is offered to each in turn. */
export const FAMILIES: readonly Family[] = [COLOUR_MODES, MARKS, TWO_STATE, GENERATIONS, CYCLIC];

/** What every list of rules offers first, in this order. */
export const MODES: readonly Rule[] = [CONWAY, LARGEST_NEIGHBOUR, CYCLICAL_EATING];

const NAMED = new Map(
  FAMILIES.flatMap(({ names }) => Object.entries(names).map(([name, notation]) => [keyOf(name), { name, notation }])),
);

/** A rule travels between threads as its id. Keeping it spares reading and compiling it each time. All the named ones fit. */
const recent = new Map<string, Rule>();
const MOST_RECENT = 256;

function keyOf(name: string): string {
  return loosely(name).replace('&', 'and').replace(/['’]/g, '');
}

/** The rules that have a name, other than the modes. */
export function namedRules(): Rule[] {
  const rules = new Map(
    Array.from(NAMED.values(), ({ notation }) => parseRule(notation)).map((rule) => [rule.id, rule]),
  );
  return [...rules.values()].filter((rule) => !MODES.includes(rule));
}

export function parseRule(text: string): Rule {
  const rule = recent.get(text) ?? read(text);
  const known = recent.get(rule.id) ?? rule;
  recent.delete(known.id);
  recent.set(known.id, known);
  for (const id of recent.keys()) if (recent.size > MOST_RECENT) recent.delete(id);
  return known;
}

/** As `parseRule`, but gives nothing in place of a refusal. */
export function findRule(text: string): Rule | undefined {
  try {
    return parseRule(text);
  } catch (error) {
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}

function read(text: string): Rule {
  const notation = NAMED.get(keyOf(text))?.notation ?? text;
  const refusal = (why: string): LifeError => new LifeError(`the rule ${quoted(text)} is not supported; ${why}`);
  try {
    for (const family of FAMILIES) {
      const rule = family.parse(notation);
      if (rule) return rule;
    }
  } catch (error) {
    throw error instanceof LifeError ? refusal(error.message) : error;
  }
  throw refusal(adviceFor(text));
}

/** A slip for one of the modes needs no guess, since they are all listed. */
function adviceFor(text: string): string {
  const meant = NAMED.get(likelyMeant(keyOf(text), [...NAMED.keys()]) ?? '');
  if (meant && !MODES.includes(parseRule(meant.notation))) return `did you mean ${meant.name}?`;
  const modes = MODES.map(({ id }) => id).join(', ');
  return `use ${modes}, or ${FAMILIES.flatMap(({ description }) => description ?? []).join(', or ')}`;
}

/** For a button that changes a world's rule. It says so if that costs some of the states. */
export function switchTitle(from: Rule, to: Rule): string {
  const cost = from.marks ? ' and Drop Marks' : hasColours(from) ? ' and Drop the Colours' : ' and Merge States';
  return `Switch to ${to.title}${losesStates(from, to) ? cost : ''}`;
}
