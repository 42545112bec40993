// Keeping open worlds in step with the .rule files that they use.
import * as vscode from 'vscode';
import { RULE_FILE_EXTENSION, isWorldFileName } from '../../engine';
import type { Models } from '../document/models';
import { isReadOnly } from '../document/read-only';
import { VIEW_TYPES } from '../editor/open';
import { nameOf, openDocumentAt, sameUri, tabsOf } from '../files';
import { reporting } from '../report';
import { findRuleFile, onDidChooseRuleFile, readRuleFile } from './search';

export function followRuleFiles(models: Models): vscode.Disposable {
  let last = Promise.resolve();
  /** In turn, so that an older text never comes after a newer one. */
  function updateAll(saved?: vscode.Uri): void {
    last = last.then(() =>
      reporting(async () => {
        if (saved) await loadHiddenTabs(models);
        const worlds = vscode.workspace.textDocuments.filter((document) => models.isWorld(document));
        await Promise.all(worlds.map((document) => update(document, saved)));
      }),
    );
  }

  /** Only a save changes a world's own table. Any other change to the files reaches only worlds that have none. */
  async function update(document: vscode.TextDocument, saved: vscode.Uri | undefined): Promise<void> {
    const model = models.of(document);
    const { rule, isOwn } = (await model.seekTablesAfresh()) ?? {};
    if (!rule || (isOwn && !saved)) return;
    const found = await findRuleFile(rule.id, document.uri);
    // A world that has no file of that name around it cannot mean another one.
    const file = found ?? (isOwn && saved && nameOf(saved) === rule.id + RULE_FILE_EXTENSION ? saved : undefined);
    const isSaved = file !== undefined && saved !== undefined && sameUri(file, saved);
    // VS Code keeps a document for a while after its tab has closed, and an edit would open it again.
    const mayEdit = isSaved && tabsOf(document.uri).length > 0 && !isReadOnly(document);
    if (file && (mayEdit || !isOwn)) await model.useTable(rule.id, await readRuleFile(file), mayEdit);
  }

  const watcher = vscode.workspace.createFileSystemWatcher(`**/*${RULE_FILE_EXTENSION}`);
  return vscode.Disposable.from(
    watcher,
    ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((onEvent) => onEvent(() => updateAll())),
    onDidChooseRuleFile(() => updateAll()),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('life.rules') && updateAll()),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => uri.path.endsWith(RULE_FILE_EXTENSION) && updateAll(uri)),
  );
}

/** After a reload, VS Code loads a tab's document only when the tab is first shown. */
async function loadHiddenTabs(models: Models): Promise<void> {
  const files = vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => {
      const isGrid = input instanceof vscode.TabInputCustom && Object.values(VIEW_TYPES).includes(input.viewType);
      return isGrid || (input instanceof vscode.TabInputText && isWorldFileName(input.uri.path)) ? [input.uri] : [];
    });
  const hidden = files.filter((uri) => !openDocumentAt(uri));
  // One whose file has gone has nothing to update.
  await Promise.allSettled(hidden.map(async (uri) => models.of(await vscode.workspace.openTextDocument(uri))));
}
