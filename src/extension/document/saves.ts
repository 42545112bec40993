import * as vscode from 'vscode';

/** Calls back after each save that the user asked for, even of a clean document. Auto-saves do not count. */
export function onManualSave(listener: (document: vscode.TextDocument) => void): vscode.Disposable {
  const asked = new WeakMap<vscode.TextDocument, boolean>();
  return vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
      asked.set(document, reason === vscode.TextDocumentSaveReason.Manual);
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      if (asked.get(document)) listener(document);
    }),
  );
}
