import { LifeError, type Problem } from '../../engine/errors';
import type { Source } from '../../engine/formats/format';
import { CannotHold, editInPlace } from '../../engine/formats/in-place';
import { isWorldFileName } from '../../engine/formats/names';
import { readWorld } from '../../engine/formats/read';
import { WORLD_FILE, WORLD_FILE_EXTENSION } from '../../engine/formats/world-file';
import { writeWorldFile } from '../../engine/formats/world-file/write';
import type { TextEdit } from '../../engine/spans';
import { applyIntent, type Intent } from '../../engine/world/intent';
import { alternativesTo, type Alternative } from './alternatives';

/** What the model needs of a text document. */
export interface TextSource {
  readonly fileName: string;
  readonly version: number;
  text(): string;
  /** Applies edits as one undo step. Resolves to false, having changed nothing, if the text has moved on. */
  apply(edits: readonly TextEdit[]): Promise<boolean>;
}

/** Tells the user of a refusal that they can do something about. Resolves to the alternative that they take, if any. */
export type Ask = (refusal: LifeError, alternatives: readonly Alternative[]) => Promise<Alternative | undefined>;

const ATTEMPTS = 10;

/**
 * The world in one text document, however many editors show it. The text is the only truth: the model reads it, and
 * turns intents into edits to it, one at a time and in order.
 */
export class WorldModel {
  private parsed: { readonly version: number; readonly result: Source | LifeError } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly source: TextSource) {}

  /** The text as it is now, or what is wrong with it. */
  read(): Source | LifeError {
    const { version } = this.source;
    if (this.parsed?.version !== version)
      this.parsed = { version, result: parse(this.source.text(), this.source.fileName) };
    return this.parsed.result;
  }

  /** The error, or else the warnings. */
  problems(): readonly Problem[] {
    const result = this.read();
    return result instanceof LifeError ? [result] : result.warnings;
  }

  /** Runs a task after all that came before it. Undo and save must take their turn, or they would overtake a stroke. */
  enqueue<T>(task: () => T | PromiseLike<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Makes one undoable edit. If nothing is changed, it resolves to false when the user has been asked, or rejects. */
  edit(first: Intent, ask: Ask): Promise<boolean> {
    return this.enqueue(async () => {
      for (let intent: Intent | undefined = first; intent;) {
        try {
          await this.change(intent);
          return true;
        } catch (error) {
          const source = this.read();
          if (!(error instanceof LifeError) || source instanceof LifeError) throw error;
          const alternatives = alternativesTo(intent, source, error);
          if (alternatives.length === 0 && !(error instanceof CannotHold)) throw error;
          intent = (await ask(error, alternatives))?.intent;
        }
      }
      return false;
    });
  }

  /** Applies the remedy of that title, if the text still has the problem. */
  mend(title: string): Promise<void> {
    return this.enqueue(() =>
      this.apply(() => {
        const remedies = this.problems().flatMap((problem) => problem.remedies ?? []);
        return remedies.find((remedy) => remedy.title === title)?.edits ?? [];
      }),
    );
  }

  private change(intent: Intent): Promise<void> {
    return this.apply(() => {
      const source = this.read();
      if (source instanceof LifeError) throw new LifeError('the text has an error, which must be mended first');
      return editInPlace(source, applyIntent(source.world, intent));
    });
  }

  /** Works the edits out again whenever the text has moved under them. */
  private async apply(editsNow: () => readonly TextEdit[]): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const edits = editsNow();
      if (edits.length === 0 || (await this.source.apply(edits))) return;
    }
    throw new LifeError('VS Code would not change the text; it may be read-only, or something else keeps changing it');
  }
}

function parse(text: string, fileName: string): Source | LifeError {
  try {
    return isWorldFileName(fileName) ? readAsWorldFile(text) : readWorld(text, fileName);
  } catch (error) {
    if (error instanceof LifeError) return error;
    throw error;
  }
}

/** Editing a pattern in place under this name would leave a .life.json that is not JSON. */
function readAsWorldFile(text: string): Source {
  const source = readWorld(text, WORLD_FILE_EXTENSION);
  if (WORLD_FILE.recognises(text) || source.format === WORLD_FILE) return source;
  const edits = [{ offset: 0, length: text.length, text: writeWorldFile(source.world) }];
  const remedies = [{ title: 'Convert to a World File', edits }];
  throw new LifeError(
    `this is ${source.format.title}, and a ${WORLD_FILE_EXTENSION} file holds JSON`,
    { offset: 0, length: 0 },
    remedies,
  );
}
