// Rules that are given by the text of a .rule file, as a table of transitions or as a tree.
import { DEAD, type State } from '../../cells/tile';
import { LifeError } from '../../errors';
import { samePoint } from '../../geometry';
import { abridged, grouped, printable, quoted } from '../../phrases';
import { titleOf, type Family, type Rule, type Surroundings, type Transition } from '../rule';
import { convertedByName, type StateInfo } from '../states';
import { LANGTONS_ANT, WIRE_WORLD } from './built-in';
import type { Logic } from './logic';
import { statesFrom } from './looks';
import { nameInRuleFile, splitRuleFile, type RuleFile } from './sections';
import { readTable } from './transitions';
import { readTree } from './tree';

const LONGEST_SUMMARY = 120;

/** Its notation is the whole text of the file. */
export const RULE_FILES: Family = {
  names: { WireWorld: WIRE_WORLD, "Langton's Ant": LANGTONS_ANT },
  parse(text) {
    const name = nameInRuleFile(text);
    if (name === undefined) return undefined;
    try {
      if (!isTableName(name)) throw new LifeError('its name may have only letters, digits, and the marks - _ + and .');
      return ruleOf(splitRuleFile(text, name));
    } catch (error) {
      throw error instanceof LifeError ? new LifeError(`in the table ${quoted(name)}, ${error.message}`) : error;
    }
  },
};

/** Whether a table could be called so. Such a name is safe in a path, a header and a terminal. */
export function isTableName(name: string): boolean {
  return /^\w[\w.+-]{0,239}$/.test(name);
}

function ruleOf({ name, source, sections }: RuleFile): Rule {
  const section = sections.find(({ heading }) => heading.text === '@TABLE' || heading.text === '@TREE');
  if (!section) throw new LifeError('there is neither a @TABLE nor a @TREE');
  const logic = section.heading.text === '@TABLE' ? readTable(section) : readTree(section);
  const states = statesFrom(sections, logic.states);
  const transition = transitionOf(logic, states);
  const description = sections[0]?.lines[0]?.text.replace(/\.$/, '') ?? `A table with ${logic.states} states`;
  return {
    id: name,
    source,
    title: titleOf(name, {}),
    summary: abridged(printable(description), LONGEST_SUMMARY),
    states,
    neighbourhood: logic.neighbourhood,
    symmetries: () => logic.symmetries,
    transition,
    unboundedTransitions: logic.decide(() => DEAD).next === DEAD ? [transition] : [],
    soupDensity: 1 / 2,
    convert: (cells, from) => convertedByName(cells, from, { states }, (state) => Math.min(state, states.length - 1)),
  };
}

function transitionOf(logic: Logic, states: readonly StateInfo[]): Transition {
  const { offsets } = logic.neighbourhood;
  const decide = ({ own, neighbours }: Surroundings): ReturnType<Logic['decide']> =>
    logic.decide((offset) => neighbours[offsets.findIndex((each) => samePoint(each, offset))] ?? own);
  const nameOf = (state: State): string => quoted(states[state]?.name ?? '');
  return {
    next: (cell) => decide(cell).next,
    explain(cell) {
      const { next, line } = decide(cell);
      const cause = line === undefined ? logic.otherwise : `line ${grouped(line)} of the table applies`;
      return `${cause}: ${next === cell.own ? 'stays' : 'becomes'} ${nameOf(next)}`;
    },
    program: () => logic.diagram(),
  };
}
