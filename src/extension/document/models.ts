import * as vscode from 'vscode';
import { LifeError } from '../../engine/errors';
import { isWorldFileName } from '../../engine/formats/names';
import { rewrite, type Span, type TextEdit } from '../../engine/spans';
import { WorldModel, type TextSource } from './model';

/** Of the texts that Compare shows in a diff. */
export const COMPARED_SCHEME = 'life-compared';

const models = new WeakMap<vscode.TextDocument, WorldModel>();
const adoptions = new vscode.EventEmitter<vscode.TextDocument>();

/** A document has been found to be a world. A pattern file is one only once it is opened in the editor. */
export const onDidAdopt = adoptions.event;

/** The one model of a document. It lives as long as the document does. */
export function modelOf(document: vscode.TextDocument): WorldModel {
  const known = models.get(document);
  if (known) return known;
  const model = new WorldModel(textSourceOf(document));
  models.set(document, model);
  adoptions.fire(document);
  return model;
}

/** Whether the document is a world by its name, or because it has been opened in the editor. */
export function isWorld(document: vscode.TextDocument): boolean {
  return models.has(document) || isWorldFileName(document.uri.path);
}

export function isReadOnly({ scheme }: vscode.Uri): boolean {
  return scheme === COMPARED_SCHEME || vscode.workspace.fs.isWritableFileSystem(scheme) === false;
}

export function rangeOf(document: vscode.TextDocument, { offset, length }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
}

export function workspaceEditOf(document: vscode.TextDocument, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const change of edits) edit.replace(document.uri, rangeOf(document, change), change.text);
  return edit;
}

function textSourceOf(document: vscode.TextDocument): TextSource {
  return {
    fileName: document.uri.path,
    get version() {
      return document.version;
    },
    text: () => document.getText(),
    apply: (edits) => applyTo(document, edits),
  };
}

/**
 * No API says that a setting or a file's permissions have made a document read-only. VS Code edits one all the same,
 * but leaves it clean, so the work would go unsaved with nothing to show for it.
 */
async function applyTo(document: vscode.TextDocument, edits: readonly TextEdit[]): Promise<boolean> {
  const [before, { version }] = [document.getText(), document];
  if (!(await vscode.workspace.applyEdit(workspaceEditOf(document, edits)))) return false;
  if (document.isDirty || document.version !== version + 1) return true;
  const after = document.getText();
  await vscode.workspace.applyEdit(
    workspaceEditOf(document, rewrite(after, { offset: 0, length: after.length }, before)),
  );
  throw new LifeError('this file is read-only');
}
