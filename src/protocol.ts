// The messages between the extension and an editor's webview. Both ways, they arrive in the order they were sent.
import type { EditorCommand } from './editor-commands';
import type { Speed } from './engine/playback/speed';
import type { Picture } from './engine/view/raster';
import type { Intent } from './engine/world/intent';
import type { PackedWorld } from './engine/world/world';

/** An error or a warning about a document's text. */
export interface Complaint {
  readonly message: string;
  /** Counted from 1. */
  readonly line: number | undefined;
  /** Their titles. */
  readonly remedies: readonly string[];
}

/** Whether an intent changed the document and, if not, why not, unless the user has been told already. */
export interface Outcome {
  readonly isApplied: boolean;
  readonly refusal?: string;
}

export type Content =
  | { readonly kind: 'world'; readonly world: PackedWorld; readonly warnings: readonly Complaint[] }
  | { readonly kind: 'broken'; readonly breakage: Complaint };

/** What an editor has on screen, which during a preview is not what its document holds. */
export interface Shown {
  readonly world: PackedWorld;
  /** Left out at full speed, since JSON has no infinity. */
  readonly speed?: Speed | undefined;
}

export type HistoryCommand = 'undo' | 'redo' | 'save';

export interface Preferences {
  readonly colourShapes: boolean;
  readonly wheel: 'auto' | 'zoom' | 'pan';
  readonly pauseWhenSettled: boolean;
}

export interface LibraryEntry {
  readonly id: string;
  readonly group: string;
  readonly name: string;
  /** What it does, and who found it. */
  readonly facts: string;
  readonly description: string;
  /** None for a file that is broken, or too large to read just for this. */
  readonly thumbnail: Picture | undefined;
}

export type ToWebview = ToPage | ToEngine;

/** What the page deals with itself. */
export type ToPage =
  /** `count` is how many cells a move goes. */
  | { readonly type: 'perform'; readonly command: EditorCommand; readonly count: number }
  /** Whatever command the key in the oldest `key-passed` was bound to has been sent. */
  | { readonly type: 'key-handled' }
  | { readonly type: 'paste'; readonly text: string; readonly fileName?: string }
  | { readonly type: 'library'; readonly entries: readonly LibraryEntry[] };

/** What the page hands on to its worker. */
export type ToEngine =
  /** Sent after `ready`, and after every change to the text, whoever made it. */
  | { readonly type: 'document'; readonly content: Content; readonly isReadOnly: boolean; readonly memoryMB: number }
  /** An intent is in the last `document`, or never will be. */
  | { readonly type: 'settled'; readonly id: number; readonly outcome: Outcome }
  /** The user saved. Auto-save is not reported. */
  | { readonly type: 'saved' }
  /** A new world has just been given its file, and this is the preview that it had before. */
  | { readonly type: 'inherit'; readonly shown: Shown }
  | { readonly type: 'visibility'; readonly isVisible: boolean }
  | { readonly type: 'go-to'; readonly generation: number }
  | { readonly type: 'use-rule'; readonly rule: string }
  | { readonly type: 'preferences'; readonly preferences: Preferences }
  /** The oldest `undo` or `redo` is in the last `document`, or has done nothing. */
  | { readonly type: 'history-moved' }
  /** An update is ignored if the user has closed the comparison. */
  | { readonly type: 'compare'; readonly label: string; readonly world: PackedWorld; readonly isUpdate: boolean }
  | { readonly type: 'ask-shown' };

export type FromWebview =
  | { readonly type: 'ready' }
  /** The worker has failed, and nothing will be answered until the next `ready`. */
  | { readonly type: 'stopped' }
  | { readonly type: 'open-text-diff' }
  | { readonly type: 'intent'; readonly id: number; readonly intent: Intent }
  /** VS Code's own command, to be run after the intents that came before it. */
  | { readonly type: 'command'; readonly command: HistoryCommand }
  | { readonly type: 'shown'; readonly shown?: Shown | undefined }
  | { readonly type: 'save-as-new'; readonly world: PackedWorld }
  /** These two are put to the user, and answered with `go-to` and `use-rule`. */
  | { readonly type: 'ask-generation'; readonly current: number; readonly earliest: number }
  | { readonly type: 'ask-rule'; readonly current: string }
  | { readonly type: 'key-passed' }
  | { readonly type: 'write-clipboard'; readonly text: string }
  /** These two are answered with `paste`. */
  | { readonly type: 'read-clipboard' }
  | { readonly type: 'take-pattern'; readonly id: string }
  /** While the library is open, `library` is sent whenever the workspace's patterns change. */
  | { readonly type: 'watch-library'; readonly isOpen: boolean }
  | { readonly type: 'open-key-bindings' }
  | { readonly type: 'mend'; readonly remedy: string }
  | { readonly type: 'open-memory-setting' }
  | { readonly type: 'open-text'; readonly line?: number | undefined };
