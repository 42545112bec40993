// Reading a world in any format for a command. What is wrong with it is said in notifications, with its remedies.
import * as vscode from 'vscode';
import { LifeError, applyTextEdits, cite, readWorld, type World } from '../engine';
import { currentText, nameOf } from './files';
import { notification } from './report';

const MAX_NOTIFICATIONS = 3;

/** Unsaved changes count. Resolves to nothing if the user has been told why there is no world. */
export async function loadWorld(uri: vscode.Uri): Promise<World | undefined> {
  const name = nameOf(uri);
  try {
    return await worldIn(await currentText(uri), name);
  } catch (error) {
    throw error instanceof LifeError ? new LifeError(cite(name, '', error)) : error;
  }
}

/** A remedy that the user takes is applied to a copy of the text, never to its file. */
export async function worldIn(text: string, name: string): Promise<World | undefined> {
  try {
    const { world, warnings } = readWorld(text, name);
    const said = warnings.slice(0, MAX_NOTIFICATIONS).map((warning) => notification(cite(name, text, warning)));
    for (const warning of said) void vscode.window.showWarningMessage(warning);
    return world;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    const message = notification(cite(name, text, error));
    const asking = vscode.window.showErrorMessage(message, ...error.remedies.map(({ title }) => title));
    const answer = error.remedies.length > 0 ? await asking : undefined;
    const remedy = error.remedies.find(({ title }) => title === answer);
    return remedy && worldIn(applyTextEdits(text, remedy.edits), name);
  }
}
