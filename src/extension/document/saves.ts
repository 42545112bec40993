import * as vscode from 'vscode';

/** VS Code gives all listeners 1.5 s between them, and stops calling one that overruns three times. */
const MOST_MILLISECONDS = 1000;

export interface SaveListener {
  /** Resolves when the edits that the user has made so far are in the text. */
  flush(document: vscode.TextDocument): Promise<void>;
  /** The user has saved, even if there was nothing to save. Auto-saves do not count. */
  saved(document: vscode.TextDocument): void;
}

/** Makes a save wait for its document's edits, however it was started. Edits that come too late leave the tab dirty. */
export function watchSaves(listener: SaveListener): vscode.Disposable {
  const reasons = new WeakMap<vscode.TextDocument, vscode.TextDocumentSaveReason>();
  return vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument((event) => {
      const { document, reason } = event;
      reasons.set(document, reason);
      // Each edit brings on a timed auto-save of its own, and hurrying for those would merge the user's undo steps.
      if (reason !== vscode.TextDocumentSaveReason.AfterDelay) event.waitUntil(limited(listener.flush(document)));
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      if (reasons.get(document) === vscode.TextDocumentSaveReason.Manual) listener.saved(document);
    }),
  );
}

function limited(work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(end, MOST_MILLISECONDS);
    work.then(end, end);
  });
}
