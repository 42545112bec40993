// Reading a text whose format is not known.
import { LifeError, unlessRefused } from '../errors';
import { TooLargeToRead } from '../limits';
import { oneOf } from '../phrases';
import { sameRule } from '../rules/rule';
import { NO_TABLES, type Tables } from '../rules/table';
import { applyTextEdits, newlineOf, rewrite, spanOfLine, type TextEdit } from '../spans';
import type { World } from '../world/world';
import { citingTables, withoutTables } from './embedded-table';
import { checkNotForeign, mergeConflictIn } from './foreign';
import type { Format, Source } from './format';
import { CannotHold, editInPlace } from './in-place';
import { KATA } from './kata';
import { warningsOfScripts } from './lifeviewer/scripts';
import { CSV, isNarrowGrid } from './matrix/csv';
import { readJson } from './other-json';
import { withoutProse } from './prose';
import { remediesThatWork } from './remedies';
import { RLE } from './rle';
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
  if (WORLD_FILE.recognises(text)) return readBare(text, named, nearby);
  const conflict = mergeConflictIn(text);
  if (conflict) throw conflict;

  const { text: bare, embedded } = withoutTables(text);
  const source = citingTables(
    (name, line) => (embedded.has(name) ? spanOfLine(text, line, embedded.get(name)?.span.offset) : undefined),
    () => readBare(bare, named, (name) => embedded.get(name)?.source ?? nearby(name)),
  );
  if (embedded.size === 0) return source;

  /** A format knows nothing of the tables around it, so one that has changed is replaced before the format has its turn. */
  function edit(world: World): TextEdit[] {
    const { id, source: table } = world.rule;
    const span = embedded.get(id)?.span;
    if (!span || table === undefined || id !== source.world.rule.id || sameRule(world.rule, source.world.rule)) {
      return editInPlace(source, world);
    }
    const swapped = applyTextEdits(text, [{ ...span, text: table.replaceAll('\n', newlineOf(text)) }]);
    const after = unlessRefused(() => readWithUntriedRemedies(swapped, fileName, nearby));
    if (!after || !sameRule(after.world.rule, world.rule)) {
      throw new CannotHold(`this ${source.format.title} file cannot hold that table`, world);
    }
    return rewrite(text, { offset: 0, length: text.length }, applyTextEdits(swapped, editInPlace(after, world)));
  }
  const ownTables = new Map(Array.from(embedded, ([name, table]) => [name, table.source]));
  return { ...source, ownTables, edit: source.edit && edit };
}

/** For a text that has no markup, and no tables around it. */
function readBare(text: string, named: Format | undefined, tables: Tables): Source {
  checkNotForeign(text);
  const format = formatOf(text, named);
  try {
    return readAs(format ?? named, text, tables);
  } catch (error) {
    // What RLE and JSON refuse is a mistake of their own, since both know where they end.
    const mayBePost = error instanceof LifeError && format !== RLE && !WORLD_FILE.recognises(text);
    const source = mayBePost && unlessRefused(() => readPost(text, tables));
    if (source) return source;
    throw error;
  }
}

function formatOf(text: string, named?: Format): Format | undefined {
  return isNarrowGrid(text, named === CSV) ? CSV : FORMATS.find((format) => format.recognises(text));
}

function readAs(format: Format | undefined, text: string, tables: Tables): Source {
  if (format) {
    const isJson = format === WORLD_FILE || format === KATA;
    const source = isJson ? readJson(text, format, tables) : { ...format.read(text, tables), format };
    return { ...source, warnings: [...source.warnings, ...warningsOfScripts(source.world.description, text)] };
  }
  const [first] = linesOf(text);
  const known = oneOf(FORMATS.map(({ title }) => title));
  throw new LifeError(`this is not a world or pattern in a known format (${known})`, first && spanOf(first));
}

/** A pattern with prose around it. It is not edited in place, since its format would not see the prose. */
function readPost(text: string, tables: Tables): Source | undefined {
  const post = withoutProse(text);
  const format = post && formatOf(post.text);
  if (!format || format === RLE) return undefined;
  const source = readAs(format, post.text, tables);
  if (!source.world.cells.root) return undefined;
  const warnings = [{ message: 'the text around the pattern is ignored', span: post.prose }, ...source.warnings];
  return { ...source, warnings, asides: [...(source.asides ?? []), 'the text around its pattern'], edit: undefined };
}

/** A new file is blank, but so is a download that has failed. */
function readBlank(text: string, format: Format): Source {
  const warnings = format === WORLD_FILE ? [] : [{ message: 'the file is empty' }];
  return { ...format.read(text), format, warnings };
}
