// The ways to put a world in front of the user.
import * as vscode from 'vscode';
import { numberedName } from '../../engine/formats/names';
import { sourceOf } from '../document/models';
import { openDocumentAt } from '../files';

export const VIEW_TYPE = 'life.editor';

export async function openInEditor(uri: vscode.Uri): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, VIEW_TYPE);
}

/** Opens the text beside the grid, or goes to it where it is already showing. `line` counts from 1. */
export async function openAsText(uri: vscode.Uri, line?: number): Promise<void> {
  const showing = vscode.window.visibleTextEditors.find(({ document }) => document === openDocumentAt(uri));
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), {
    viewColumn: showing?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: line === undefined ? undefined : new vscode.Range(line - 1, 0, line - 1, 0),
  });
}

/** Opens text as a world that has no file yet, named so that its first save proposes `STEM.life.json`. */
export async function openUntitled(stem: string, text: string): Promise<void> {
  const named = (attempt: number): vscode.Uri =>
    vscode.Uri.from({ scheme: 'untitled', path: numberedName(stem, attempt) });
  let attempt = 1;
  while (openDocumentAt(named(attempt))) attempt++;
  await openInEditor(named(attempt));
  const document = await vscode.workspace.openTextDocument(named(attempt));
  await sourceOf(document).apply([{ offset: 0, length: 0, text }]);
}
