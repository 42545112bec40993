// A pattern in a format with no rule can only name its rule in passing, in a comment.
import type { Problem } from '../errors';
import { abridged } from '../phrases';
import { CONWAY } from '../rules/two-state';
import { findRule } from '../rules/table';
import type { Rule } from '../rules/rule';
import { spanOf, type Excerpt } from './text';

/** The notations of Golly's families of rules, whether we run them or not. */
const NOTATIONS = [
  // B36/S23, the non-totalistic B2-a/S12, the hexagonal B2/S34H, and the Generations rule B2/S/C3.
  /B(?:\d-?[a-z]{0,13}){1,9}\/S(?:\d(?:-?[a-z]{1,13})?){0,9}[HV]?(?:\/[CG]?\d+)?/,
  // Larger than Life: R5,C0,M1,S34..58,B34..45,NM.
  /R\d+,C\d+,[\w.,-]{1,200}/,
  // Digits alone, such as 23/36 or 345/2/4, could be a date unless they are called a rule.
  /(?<=\brule:? )[0-8]{1,9}\/[0-8]{1,9}(?:\/\d+)?/,
];
const MENTION = new RegExp(`\\b(?:${NOTATIONS.map(({ source }) => source).join('|')})\\b`, 'gi');

/** Far more than anyone writes. Past these the search stops, so that a file cannot make it slow. */
const LONGEST_LINE = 100_000;
const MAX_MENTIONS = 1000;

export interface Mention extends Problem {
  readonly line: Excerpt;
  readonly notation: string;
  /** Absent if we do not run it. */
  readonly rule: Rule | undefined;
}

/** The first rule that the comments name, as a warning, unless they name Conway too. `ruleLine` is what is missing. */
export function mentionedRule(comments: Iterable<Excerpt>, ruleLine: string): Mention | undefined {
  let first: Omit<Mention, 'message'> | undefined;
  let count = 0;
  for (const line of comments) {
    for (const notation of line.text.slice(0, LONGEST_LINE).match(MENTION) ?? []) {
      if (++count > MAX_MENTIONS) break;
      const rule = findRule(notation);
      if (rule === CONWAY) return undefined;
      first ??= { line, notation, rule, span: spanOf(line) };
    }
  }
  if (!first) return undefined;
  const why = first.rule ? `but with no "${ruleLine}" line` : 'which is not supported, so';
  return {
    ...first,
    message: `a comment mentions ${abridged(first.notation, 60)}, ${why} the pattern is read as conway`,
  };
}
