import * as vscode from 'vscode';
import type { Span } from '../../engine/errors';
import { WORLD_FILE_EXTENSION } from '../../engine/formats/world-file';
import { WorldModel, type TextSource } from './model';

const models = new WeakMap<vscode.TextDocument, WorldModel>();

/** The one model of a document. It lives as long as the document does. */
export function modelOf(document: vscode.TextDocument): WorldModel {
  const model = models.get(document) ?? new WorldModel(sourceOf(document));
  models.set(document, model);
  return model;
}

/** Whether the document is a world by its name, or because it has been opened in the editor. */
export function isWorld(document: vscode.TextDocument): boolean {
  return models.has(document) || document.uri.path.toLowerCase().endsWith(WORLD_FILE_EXTENSION);
}

export function isReadOnly({ scheme }: vscode.Uri): boolean {
  return vscode.workspace.fs.isWritableFileSystem(scheme) === false;
}

export function rangeOf(document: vscode.TextDocument, { offset, length }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
}

export function sourceOf(document: vscode.TextDocument): TextSource {
  return {
    get version() {
      return document.version;
    },
    text: () => document.getText(),
    async apply(edits) {
      const edit = new vscode.WorkspaceEdit();
      for (const change of edits) edit.replace(document.uri, rangeOf(document, change), change.text);
      return vscode.workspace.applyEdit(edit);
    },
  };
}
