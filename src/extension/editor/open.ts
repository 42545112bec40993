// The ways to put a world in front of the user.
import * as vscode from 'vscode';
import { openDocumentAt } from '../files';

export const VIEW_TYPE = 'life.editor';

export async function openInEditor(uri: vscode.Uri, viewColumn?: vscode.ViewColumn): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, VIEW_TYPE, { viewColumn, preview: false });
}

/** Opens the text beside the grid, or goes to it where it is already showing. `line` counts from 1. */
export async function openAsText(uri: vscode.Uri, line?: number): Promise<void> {
  const showing = vscode.window.visibleTextEditors.find(({ document }) => document === openDocumentAt(uri));
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), {
    viewColumn: showing?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: line === undefined ? undefined : new vscode.Range(line - 1, 0, line - 1, 0),
  });
}
