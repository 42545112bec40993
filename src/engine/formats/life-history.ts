// LifeHistory is Conway with marks, which Golly users draw with.
import type { State } from '../cells/tile';
import type { Problem, Span } from '../errors';
import { CONWAY_NOTATION } from '../rules/birth-survival';

const NAME = /^LifeHistory\s*(?=:|$)/i;

/** What each of its states is in Conway. The last is the boundary, which RLE writes as F. */
export const HISTORY_STATES: readonly State[] = [0, 1, 0, 1, 0, 1, 0];

/** `notation` is a rule in Golly's notation, which may have a grid. */
export function isLifeHistory(notation: string): boolean {
  return NAME.test(notation);
}

export function withoutHistory(notation: string): string {
  return notation.replace(NAME, CONWAY_NOTATION);
}

export function marksDropped(hasBoundary: boolean, span: Span | undefined): Problem {
  const caveat = hasBoundary
    ? '; its boundary cells (F) no longer kill their neighbours, so the result may differ'
    : '';
  return { message: `LifeHistory is read as conway, and its marks are dropped${caveat}`, span };
}
