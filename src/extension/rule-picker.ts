// Choosing any rule: by a part of its name, notation or description, or by typing its notation in full.
import * as vscode from 'vscode';
import {
  CONWAY,
  CONWAY_NOTATION,
  MODES,
  abridged,
  definitionOf,
  messageOf,
  namedRules,
  parseRule,
  sentence,
  type Rule,
} from '../engine';
import { searchFor, type Found } from './ask';

const LONGEST_NOTATION = 40;

/** `current` comes first, so that its notation is at hand to be changed. */
export function pickRule(title: string, current?: Rule): Promise<Rule | undefined> {
  const named = namedRules().sort((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true }));
  const rules = distinct([...(current ? [current] : []), ...MODES, ...named]);
  const placeholder = 'Search by name, or type a rule such as B36/S23, B2-a/S12 or 345/2/4';
  return searchFor({ title, placeholder }, (text) => choicesFor(text, rules));
}

/** The rule that a text spells, and then those that have all its words. If there are none, what is wrong with it. */
function choicesFor(text: string, rules: readonly Rule[]): Found<Rule>[] {
  const words = plain(text).split(/\s+/);
  const hasAll = (about: string): boolean => words.every((word) => plain(about).includes(word));
  const matches = [
    ...rules.filter(({ title }) => hasAll(title)),
    ...rules.filter((rule) => hasAll(`${rule.title} ${notationOf(rule)} ${rule.summary}`)),
  ];
  try {
    return distinct(text.trim() ? [parseRule(text.trim()), ...matches] : matches).map(choiceOf);
  } catch (error) {
    return matches.length > 0 ? distinct(matches).map(choiceOf) : [complaintOf(messageOf(error))];
  }
}

function choiceOf(rule: Rule): Found<Rule> {
  const notation = notationOf(rule);
  const isNamed = !notation.startsWith(rule.title.replace(/….*/, ''));
  return {
    label: rule.title,
    description: isNamed ? abridged(notation, LONGEST_NOTATION) : '',
    detail: rule.summary,
    answer: rule,
    text: notation,
  };
}

/** A long line of the list is cut short, so the advice gets its own. It follows the first semicolon outside quotes. */
function complaintOf(message: string): Found<Rule> {
  // In a list, VS Code would draw "$(name)" as an icon.
  const escaped = message.replaceAll('$(', '\\$(');
  const [, what = escaped, why] = /^((?:"(?:\\.|[^"\\])*"|[^";])*); (.*)$/.exec(escaped) ?? [];
  return { label: sentence(what), detail: why && sentence(why), iconPath: new vscode.ThemeIcon('error') };
}

function notationOf({ id }: Rule): string {
  return id === CONWAY.id ? CONWAY_NOTATION : id;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/['’]/g, '');
}

function distinct(rules: readonly Rule[]): Rule[] {
  return [...new Map(rules.map((rule) => [definitionOf(rule), rule])).values()];
}
