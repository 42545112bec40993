// Reading a text whose format is not known.
import { LifeError } from '../errors';
import { TooLargeToRead } from '../limits';
import { oneOf } from '../phrases';
import { NO_TABLES } from '../rules/table';
import { withoutTables } from './embedded-table';
import { checkNotForeign, mergeConflictIn } from './foreign';
import type { Format, Source } from './format';
import { remediesThatWork } from './remedies';
import { FORMATS, formatNamedBy } from './table';
import { fitsInFile, linesOf, spanOf } from './text';
import { WORLD_FILE } from './world-file';

/** Reads any format, told apart by content. The name only explains text that is in none, or that is blank. */
export function readWorld(text: string, fileName = '', tables = NO_TABLES): Source {
  const read = (candidate: string): Source => readWithUntriedRemedies(candidate, fileName, tables);
  try {
    const source = read(text);
    const warnings = source.warnings.map((warning) =>
      warning.remedies ? { ...warning, remedies: remediesThatWork(text, warning.remedies, read) } : warning,
    );
    return { ...source, warnings };
  } catch (error) {
    if (!(error instanceof LifeError) || error.remedies.length === 0) throw error;
    throw new LifeError(error.message, error.span, remediesThatWork(text, error.remedies, read));
  }
}

/** As `readWorld`, for a caller that tries the remedies itself. They must not reach the user as they are. */
export function readWithUntriedRemedies(text: string, fileName: string, nearby = NO_TABLES): Source {
  if (!fitsInFile(text)) throw new TooLargeToRead();
  const named = formatNamedBy(fileName, FORMATS);
  if (!/\S/.test(text)) return readBlank(text, named ?? WORLD_FILE);
  // JSON has comments and strings, in which markers and markup mean nothing.
  const isJson = WORLD_FILE.recognises(text);
  const conflict = isJson ? undefined : mergeConflictIn(text);
  if (conflict) throw conflict;

  const { text: bare, tables } = isJson ? { text, tables: nearby } : withoutTables(text, nearby);
  checkNotForeign(bare);
  const format = FORMATS.find((candidate) => candidate.recognises(bare)) ?? named;
  if (format) return { ...format.read(bare, tables), format };
  const [first] = linesOf(text);
  const known = oneOf(FORMATS.map(({ title }) => title));
  throw new LifeError(`this is not a world or pattern in a known format (${known})`, first && spanOf(first));
}

/** A new file is blank, but so is a download that has failed. */
function readBlank(text: string, format: Format): Source {
  const warnings = format === WORLD_FILE ? [] : [{ message: 'the file is empty' }];
  return { ...format.read(text), format, warnings };
}
