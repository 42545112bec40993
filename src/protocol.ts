// The messages between the extension and an editor's webview. Both ways, they arrive in the order they were sent.
import type { Speed } from './engine/playback/speed';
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
  readonly speed: Speed | undefined;
}

export type HistoryCommand = 'undo' | 'redo' | 'save';

export type ToWebview =
  /** Sent after `ready`, and after every change to the text, whoever made it. */
  | { readonly type: 'document'; readonly content: Content; readonly isReadOnly: boolean; readonly memoryMB: number }
  /** An intent is in the last `document`, or never will be. */
  | { readonly type: 'settled'; readonly id: number; readonly outcome: Outcome }
  /** The user saved. Auto-save is not reported. */
  | { readonly type: 'saved' }
  /** A new world has just been given its file, and this is the preview that it had before. */
  | { readonly type: 'inherit'; readonly shown: Shown }
  | { readonly type: 'visibility'; readonly isVisible: boolean }
  /** Go to Generation: the webview answers with `position`, the extension asks the user, and `go-to` follows. */
  | { readonly type: 'ask-position' }
  | { readonly type: 'go-to'; readonly generation: number }
  | { readonly type: 'ask-shown' };

export type FromWebview =
  | { readonly type: 'ready' }
  | { readonly type: 'intent'; readonly id: number; readonly intent: Intent }
  /** VS Code's own command, to be run after the intents that came before it. */
  | { readonly type: 'command'; readonly command: HistoryCommand }
  | { readonly type: 'shown'; readonly shown: Shown | undefined }
  | { readonly type: 'save-as-new'; readonly world: PackedWorld }
  | { readonly type: 'position'; readonly current: number; readonly earliest: number }
  | { readonly type: 'mend'; readonly remedy: string }
  | { readonly type: 'open-memory-setting' }
  | { readonly type: 'open-text'; readonly line: number | undefined };
