// Worlds in files, reached only through URIs so that remote and virtual workspaces work too.
import * as vscode from 'vscode';
import { PATTERN_EXTENSIONS, isWorldFileName, numberedName } from '../engine/formats/names';
import { decodeText } from '../engine/formats/text';
import { WORLD_FILE_EXTENSION } from '../engine/formats/world-file';
import { writeWorldFile } from '../engine/formats/world-file/write';
import { MAX_FILE_BYTES, TooLargeToRead } from '../engine/limits';
import type { World } from '../engine/world/world';
import { isReadOnly } from './document/models';

export const DRAFT_SCHEME = 'life-draft';
export const PATTERN_GLOB = `**/*{${PATTERN_EXTENSIONS.join()}}`;
const MAX_LISTED_FILES = 1000;

export async function findPatternFiles(): Promise<vscode.Uri[]> {
  const files = await vscode.workspace.findFiles(PATTERN_GLOB, '**/node_modules/**', MAX_LISTED_FILES);
  return files.sort((a, b) => a.path.localeCompare(b.path));
}

export function nameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The folder that a file is in, if other files can be saved there. */
export function folderOf(uri: vscode.Uri): vscode.Uri | undefined {
  return [DRAFT_SCHEME, 'untitled'].includes(uri.scheme) || isReadOnly(uri)
    ? undefined
    : vscode.Uri.joinPath(uri, '..');
}

export function openDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

export async function readText(uri: vscode.Uri): Promise<string> {
  if ((await vscode.workspace.fs.stat(uri)).size > MAX_FILE_BYTES) throw new TooLargeToRead();
  return decodeText(await vscode.workspace.fs.readFile(uri));
}

/** With its unsaved changes. */
export async function currentText(uri: vscode.Uri): Promise<string> {
  return openDocumentAt(uri)?.getText() ?? readText(uri);
}

/** The first of `STEM.life.json`, `STEM-2.life.json`, ... that is not taken. */
export async function freeName(folder: vscode.Uri, stem: string, extension?: string): Promise<vscode.Uri> {
  for (let attempt = 1; ; attempt++) {
    const uri = vscode.Uri.joinPath(folder, numberedName(stem, attempt, extension));
    if (!(await exists(uri))) return uri;
  }
}

export async function exists(uri: vscode.Uri): Promise<boolean> {
  try {
    await vscode.workspace.fs.stat(uri);
    return true;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return false;
    throw error;
  }
}

/** What a save dialog starts with: a free name in the folder `near`, or else in the workspace. */
export async function proposal(stem: string, near?: vscode.Uri, extension?: string): Promise<vscode.Uri> {
  const folder = near ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder ? freeName(folder, stem, extension) : vscode.Uri.file(numberedName(stem, 1, extension));
}

/** A dialog selects all of the name before `.json`, so typing over it loses the `.life` that makes the file a world. */
export async function askWhereToSave(stem: string, near?: vscode.Uri): Promise<vscode.Uri | undefined> {
  for (let defaultUri = await proposal(stem, near); ;) {
    const chosen = await vscode.window.showSaveDialog({ defaultUri, title: 'Save World' });
    if (!chosen || isWorldFileName(chosen.path)) return chosen;
    defaultUri = chosen.with({ path: chosen.path.replace(/(?:\.life|\.json)?$/i, WORLD_FILE_EXTENSION) });
    // The dialog has not asked whether to replace that one.
    if (!(await exists(defaultUri))) return defaultUri;
  }
}

/** Writes a world where `choose` says, if anywhere. A world that cannot be written is refused before any asking. */
export async function saveWorld(
  world: World,
  choose: () => Promise<vscode.Uri | undefined>,
): Promise<vscode.Uri | undefined> {
  const bytes = new TextEncoder().encode(writeWorldFile(world));
  const uri = await choose();
  if (uri) await vscode.workspace.fs.writeFile(uri, bytes);
  return uri;
}
