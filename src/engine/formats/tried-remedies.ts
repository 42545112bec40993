// A reader suggests remedies at the first thing that it finds wrong, before it has seen the rest of the text. So it
// would suggest running a pattern as Conway whose cells, further down, have states that Conway lacks. Trying finds out.
import { LifeError, type Remedy } from '../errors';
import { applyTextEdits } from '../spans';

/** The most remedies in a row that are tried: one each for the rule, the edges and the size. */
const MAX_STEPS = 3;

/**
 * Those that lead to a text that `read` takes, at once or by way of the remedies that are offered next. A remedy that
 * changes no setting, such as removing a key that is given twice, promises only that, and is kept untried.
 */
export function remediesThatWork(text: string, remedies: readonly Remedy[], read: (text: string) => unknown): Remedy[] {
  function works(before: string, remedy: Remedy, taken: readonly Remedy[]): boolean {
    const mended = applyTextEdits(before, remedy.edits);
    const steps = [...taken, remedy];
    try {
      read(mended);
      return true;
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const next = error.remedies.filter((offered) => !steps.some((step) => undoes(offered, step)));
      return steps.length < MAX_STEPS && next.some((offered) => works(mended, offered, steps));
    }
  }
  return remedies.filter((remedy) => !remedy.setting || works(text, remedy, []));
}

function undoes(later: Remedy, earlier: Remedy): boolean {
  return later.setting !== undefined && later.setting.key === earlier.setting?.key;
}
