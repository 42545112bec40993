// Every family of rules, and finding a rule by its name or its notation.
import { LifeError } from '../errors';
import { abridged, loosely, quoted } from '../phrases';
import { likelyMeant } from '../spelling';
import { COLOUR_MODES, CYCLICAL_EATING, LARGEST_NEIGHBOUR } from './colours';
import { CYCLIC } from './cyclic';
import { GENERATIONS } from './generations';
import { MARKS } from './marks';
import { definitionOf, type Family, type Rule } from './rule';
import { RULE_FILES, isTableName } from './rule-files';
import { nameInRuleFile } from './rule-files/sections';
import { hasColours, losesStates } from './states';
import { CONWAY, TWO_STATE } from './two-state';

/** A text is offered to each in turn. */
export const FAMILIES: readonly Family[] = [RULE_FILES, COLOUR_MODES, MARKS, TWO_STATE, GENERATIONS, CYCLIC];

/** What every list of rules offers first, in this order. */
export const MODES: readonly Rule[] = [CONWAY, LARGEST_NEIGHBOUR, CYCLICAL_EATING];

const NAMED = new Map(
  FAMILIES.flatMap(({ names }) => Object.entries(names).map(([name, notation]) => [loosely(name), { name, notation }])),
);

/** A rule travels between threads as its definition. Keeping it spares reading and compiling it each time. All the named ones fit. */
const recent = new Map<string, Rule>();
const MOST_RECENT = 256;

/** The rules that have a name, other than the modes. */
export function namedRules(): Rule[] {
  const rules = new Map(
    Array.from(NAMED.values(), ({ notation }) => parseRule(notation)).map((rule) => [rule.id, rule]),
  );
  return [...rules.values()].filter((rule) => !MODES.includes(rule));
}

export function parseRule(text: string): Rule {
  const rule = recent.get(text) ?? read(text);
  const definition = definitionOf(rule);
  const known = recent.get(definition) ?? rule;
  recent.delete(definition);
  recent.set(definition, known);
  for (const id of recent.keys()) if (recent.size > MOST_RECENT) recent.delete(id);
  return known;
}

/** Gives the text of the .rule file with a name, if there is one at hand. The name is safe to put in a path. */
export type Tables = (name: string) => string | undefined;

export const NO_TABLES: Tables = () => undefined;

/** The rule that a file or a user names. Notations and well-known names win over `tables`, which win over those built in. */
export function resolveRule(text: string, tables: Tables): Rule {
  const known = findRule(text);
  const source = (known && !known.source) || !isTableName(text) ? undefined : tables(text);
  if (source === undefined) return known ?? parseRule(text);
  const rule = nameInRuleFile(source) === text && parseRule(source);
  if (!rule) throw new LifeError(`the table for ${quoted(text)} must start with the line "@RULE ${text}"`);
  return rule;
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
  const notation = NAMED.get(loosely(text))?.notation ?? text;
  const refusal = (why: string): LifeError => new LifeError(`the rule ${quoted(text)} is not supported; ${why}`);
  try {
    for (const family of FAMILIES) {
      const rule = family.parse(notation);
      // A file would name it, and then open as the other rule.
      if (rule?.source && notation === text && (findRule(rule.id) ?? rule).source === undefined) {
        throw new LifeError(`a table cannot be called ${quoted(rule.id)}, which means another rule`);
      }
      if (rule) return rule;
    }
  } catch (error) {
    // A table is too long to quote, and its message says which it is.
    throw error instanceof LifeError && !text.includes('@RULE') ? refusal(error.message) : error;
  }
  throw refusal(adviceFor(text));
}

/** A slip for one of the modes needs no guess, since they are all listed. */
function adviceFor(text: string): string {
  const meant = NAMED.get(likelyMeant(text, [...NAMED.keys()]) ?? '');
  if (meant && !MODES.includes(parseRule(meant.notation))) return `did you mean ${meant.name}?`;
  const modes = MODES.map(({ id }) => id).join(', ');
  const table = isTableName(text) ? [`supply its table, ${abridged(text, 60)}.rule`] : [];
  return `use ${[modes, ...FAMILIES.flatMap(({ description }) => description ?? []), ...table].join(', or ')}`;
}

/** For a button that changes a world's rule. It says so if that costs some of the states. */
export function switchTitle(from: Rule, to: Rule): string {
  const cost = from.marks ? ' and Drop Marks' : hasColours(from) ? ' and Drop the Colours' : ' and Merge States';
  return `Switch to ${to.title}${losesStates(from, to) ? cost : ''}`;
}
