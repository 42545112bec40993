// LifeHistory is Conway with marks, which Golly users draw with.
import type { State } from '../cells/tile';
import type { Problem } from '../errors';
import { findRule } from '../rules/table';
import type { Rule } from '../rules/rule';
import { hasManyStates } from '../rules/states';
import { spanOf, type Excerpt } from './text';

/** What each of its states is in Conway. The last is the boundary, which RLE writes as F. */
export const HISTORY_STATES: readonly State[] = [0, 1, 0, 1, 0, 1, 0];

/**
 * Conway for `LifeHistory`, and likewise for any two-state rule with that suffix. Golly has no such thing for Wolfram's
 * rules, or for those whose background flashes.
 */
export function ruleUnderHistory(name: string): Rule | undefined {
  const rule = /^(?!w\d).*history$/i.test(name) ? findRule(name.slice(0, -'history'.length)) : undefined;
  return rule && !hasManyStates(rule) && rule.unboundedTransitions.length === 1 ? rule : undefined;
}

export function marksDropped(rule: Rule, hasBoundary: boolean, notation: Excerpt | undefined): Problem {
  const caveat = hasBoundary
    ? '; its boundary cells (F) no longer kill their neighbours, so the result may differ'
    : '';
  const message = `LifeHistory's marks are dropped, and the pattern is read as ${rule.id}${caveat}`;
  return { message, span: notation && spanOf(notation) };
}
