import { LifeError } from '../../engine/errors';
import { editWorldFile } from '../../engine/formats/world-file/edit';
import type { TextEdit } from '../../engine/formats/world-file/list-edits';
import { readWorldFile, type WorldFile } from '../../engine/formats/world-file/read';
import { applyIntent, type Intent } from '../../engine/world/intent';
import { WouldCutCells } from '../../engine/world/settings';

/** What the model needs of a text document. */
export interface TextSource {
  readonly version: number;
  text(): string;
  /** Applies edits as one undo step. Resolves to false, having changed nothing, if the text has moved on. */
  apply(edits: readonly TextEdit[]): Promise<boolean>;
}

/** Asks whether live cells may be cut off. */
export type Consent = (question: WouldCutCells) => Promise<boolean>;

const ATTEMPTS = 10;

/**
 * The world in one text document, however many editors show it. The text is the only truth: the model reads it, and
 * turns intents into edits to it, one at a time and in order.
 */
export class WorldModel {
  private parsed: { readonly version: number; readonly result: WorldFile | LifeError } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly source: TextSource) {}

  /** The text as it is now, or what is wrong with it. */
  read(): WorldFile | LifeError {
    const { version } = this.source;
    if (this.parsed?.version !== version) this.parsed = { version, result: parse(this.source.text()) };
    return this.parsed.result;
  }

  /** Runs a task after all that came before it. Undo and save must take their turn, or they would overtake a stroke. */
  enqueue<T>(task: () => T | PromiseLike<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Makes one undoable edit, or rejects with a `LifeError` and changes nothing. */
  edit(intent: Intent, consent: Consent): Promise<void> {
    return this.enqueue(async () => {
      try {
        await this.attempt(intent);
      } catch (error) {
        if (!(error instanceof WouldCutCells) || intent.kind !== 'settings') throw error;
        if (await consent(error)) await this.attempt({ ...intent, change: { ...intent.change, mayCut: true } });
      }
    });
  }

  private async attempt(intent: Intent): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const file = this.read();
      if (file instanceof LifeError) throw new LifeError('the text has an error, which must be mended first');
      const edits = editWorldFile(file, applyIntent(file.world, intent));
      if (edits.length === 0 || (await this.source.apply(edits))) return;
    }
    throw new LifeError('VS Code would not change the text; it may be read-only, or something else keeps changing it');
  }
}

function parse(text: string): WorldFile | LifeError {
  try {
    return readWorldFile(text);
  } catch (error) {
    if (error instanceof LifeError) return error;
    throw error;
  }
}
