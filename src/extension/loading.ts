// Reading a world in any format for a command. What is wrong with it is said in notifications, with its remedies.
import * as vscode from 'vscode';
import { LifeError, applyTextEdits, cite, readWorld, type Source, type World } from '../engine';
import { currentText, nameOf } from './files';
import { notification } from './report';
import { chooseRuleFile } from './tables/choosing';
import { withTablesNear } from './tables/search';

const MAX_NOTIFICATIONS = 3;

/** Unsaved changes count. Resolves to nothing if the user has been told why there is no world. */
export async function loadWorld(uri: vscode.Uri): Promise<World | undefined> {
  return (await loadSource(uri))?.world;
}

/** As `loadWorld`, with all else that the text holds. */
export async function loadSource(uri: vscode.Uri): Promise<Source | undefined> {
  const text = await currentText(uri).catch((error: unknown) => {
    throw error instanceof LifeError ? new LifeError(cite(nameOf(uri), '', error)) : error;
  });
  return sourceIn(text, uri);
}

/** A text with no `file` is the clipboard's. A remedy that the user takes is applied to a copy, never to the file. */
export async function sourceIn(text: string, file?: vscode.Uri): Promise<Source | undefined> {
  const name = file ? nameOf(file) : 'clipboard';
  try {
    const source = await withTablesNear(file, (tables) => readWorld(text, name, tables));
    const said = source.warnings.slice(0, MAX_NOTIFICATIONS).map((warning) => notification(cite(name, text, warning)));
    for (const warning of said) void vscode.window.showWarningMessage(warning);
    return source;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    const message = notification(cite(name, text, error));
    const asking = vscode.window.showErrorMessage(message, ...error.remedies.map(({ title }) => title));
    const answer = error.remedies.length > 0 ? await asking : undefined;
    const remedy = error.remedies.find(({ title }) => title === answer);
    if (!remedy || (remedy.missingTable && !(await chooseRuleFile(remedy.missingTable, file)))) return undefined;
    return sourceIn(applyTextEdits(text, remedy.edits), file);
  }
}
