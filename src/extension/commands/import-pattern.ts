import * as vscode from 'vscode';
import { FORMATS, LifeError, describeSpareTables, stemFor, stemOf, writeWorldFile } from '../../engine';
import { pickFrom } from '../ask';
import { folderOf, nameOf } from '../files';
import { loadSource, sourceIn } from '../loading';
import type { NewFiles } from '../new-files';
import { notification } from '../report';

const TITLE = 'Import Pattern';

/** Opens a new world made of the file at `uri`, else of the clipboard or a file that the user picks. */
export async function importPattern(newFiles: NewFiles, uri: vscode.Uri | undefined): Promise<void> {
  const source = uri ?? (await askSource());
  if (source === undefined) return;
  const reading = await (typeof source === 'string' ? sourceIn(source) : loadSource(source));
  if (!reading) return;
  const { world } = reading;
  const spare = describeSpareTables(reading, world.rule);
  if (spare) void vscode.window.showWarningMessage(notification(spare));
  const stem = typeof source === 'string' ? stemFor(world.name) : stemOf(nameOf(source));
  const isInWorkspace = typeof source !== 'string' && vscode.workspace.getWorkspaceFolder(source) !== undefined;
  await newFiles.open(stem, writeWorldFile(world), isInWorkspace ? folderOf(source) : undefined);
}

/** A file, or the clipboard's text. */
async function askSource(): Promise<vscode.Uri | string | undefined> {
  const detail = FORMATS.map(({ title }) => title).join(', ');
  const [clipboard, file] = [{ label: '$(clippy) From the Clipboard' }, { label: '$(file) From a File…' }];
  const picked = await pickFrom([clipboard, file], { title: TITLE, placeHolder: detail });
  if (picked === clipboard) {
    const text = await vscode.env.clipboard.readText();
    if (text.trim() === '') throw new LifeError('the clipboard holds no text; copy a pattern first');
    return text;
  }
  const options = { title: TITLE, openLabel: 'Import', defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri };
  return picked && (await vscode.window.showOpenDialog(options))?.[0];
}
