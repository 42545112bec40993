import * as vscode from 'vscode';

/** VS Code gives all listeners 1.5 s between them, and stops calling one that overruns three times. */
const MOST_MILLISECONDS = 1000;

export interface SaveListener {
  /** Resolves when the edits that the user has made so far are in the text. */
  flush(document: vscode.TextDocument): Promise<void>;
  /** The user has saved the text as it is now, even if there was nothing to save. Auto-saves do not count. */
  saved(document: vscode.TextDocument): void;
}

/** Makes a save wait for its document's edits, wherever it came from. Edits that come too late leave the tab dirty. */
export function watchSaves(listener: SaveListener): vscode.Disposable {
  /** The version that a save by the user is writing. */
  const saving = new WeakMap<vscode.TextDocument, number>();
  async function prepare(document: vscode.TextDocument, reason: vscode.TextDocumentSaveReason): Promise<void> {
    await limited(listener.flush(document));
    if (reason === vscode.TextDocumentSaveReason.Manual) saving.set(document, document.version);
  }
  return vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument((event) => {
      const { document, reason } = event;
      saving.delete(document);
      // Each edit brings on a timed auto-save of its own, and hurrying for those would merge the user's undo steps.
      if (reason !== vscode.TextDocumentSaveReason.AfterDelay) event.waitUntil(prepare(document, reason));
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      if (saving.get(document) === document.version) listener.saved(document);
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
