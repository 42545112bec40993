// Where a host looks for a table, and how one that must wait for its files serves readers that cannot wait.
import { LifeError, messageOf } from '../../errors';
import type { Tables } from '../table';

export const RULE_FILE_EXTENSION = '.rule';

/**
 * The folders in which the tables of a file in `folder` are sought, in order: that one, `Rules` in it and in each above
 * it, and then `others`. `join` gives a folder's child, or for ".." its parent. A root is its own parent.
 */
export function foldersForTables<Folder extends { toString(): string }>(
  folder: Folder | undefined,
  others: readonly Folder[],
  join: (folder: Folder, name: string) => Folder,
): Folder[] {
  function rulesFrom(start: Folder): Folder[] {
    const parent = join(start, '..');
    return [join(start, 'Rules'), ...(parent.toString() === start.toString() ? [] : rulesFrom(parent))];
  }
  return [...(folder === undefined ? [] : [folder, ...rulesFrom(folder)]), ...others];
}

/** A reader has asked for a table that is not at hand yet. It can start again once `search` has ended. */
export class StillSeeking extends Error {
  constructor(readonly search: Promise<void>) {
    super('a table is still being sought');
  }
}

/** Tables that `seek` is asked for, once each. Until it has answered, they throw `StillSeeking`. */
export function tablesFrom(seek: (name: string) => Promise<string | undefined>): Tables {
  const answers = new Map<string, string | undefined | Error>();
  async function search(name: string): Promise<void> {
    answers.set(name, await seek(name).catch((error: unknown) => new LifeError(messageOf(error))));
  }
  return (name) => {
    if (!answers.has(name)) answers.set(name, new StillSeeking(search(name)));
    const answer = answers.get(name);
    if (answer instanceof Error) throw answer;
    return answer;
  };
}

/** Runs `read` at once, and again after each search that it has to wait for. */
export async function onceFound<Result>(read: () => Result): Promise<Result> {
  for (;;) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof StillSeeking)) throw error;
      await error.search;
    }
  }
}
