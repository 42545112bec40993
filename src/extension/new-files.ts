// A new world is a real file from the start, so that saving, Save As, undo and hot exit are VS Code's own and nothing can
// be left behind. It cannot be an untitled document: VS Code (1.114) empties one of those to give it a custom editor.
import * as vscode from 'vscode';
import { messageOf } from '../engine';
import { isOnReadOnlyFileSystem } from './document/read-only';
import { openInEditor } from './editor/open';
import { freeName, homeFolder, nameOf } from './files';
import { notification } from './report';
import { writeWhole } from './writing';

const OWN_FOLDER = 'Life Worlds';

export class NewFiles {
  /** `storage` stands in for the home folder in a browser. `created` is told of each file before it opens. */
  constructor(
    private readonly storage: vscode.Uri,
    private readonly created: (file: vscode.Uri) => void,
  ) {}

  /** Makes `STEM.life.json`, or the next free name, in the folder `near`, else in the workspace, else in our own. */
  async open(stem: string, text: string, near?: vscode.Uri): Promise<void> {
    const folder = near ?? vscode.workspace.workspaceFolders?.[0]?.uri;
    const file = await (folder && !isOnReadOnlyFileSystem(folder)
      ? make(folder, stem, text).catch((error: unknown) => this.makeInOwnFolder(stem, text, `${messageOf(error)}. So `))
      : this.makeInOwnFolder(stem, text));
    this.created(file);
    await openInEditor(file);
  }

  /** The explorer does not show that folder, so the user is told. */
  private async makeInOwnFolder(stem: string, text: string, why = ''): Promise<vscode.Uri> {
    const home = homeFolder();
    const file = await make(vscode.Uri.joinPath(home ?? this.storage, OWN_FOLDER), stem, text);
    const place = home ? `the folder "${OWN_FOLDER}" in your home folder` : "this browser's storage";
    void vscode.window.showInformationMessage(
      notification(`${why}${nameOf(file)} is in ${place}. Save As makes a copy anywhere else.`),
    );
    return file;
  }
}

async function make(folder: vscode.Uri, stem: string, text: string): Promise<vscode.Uri> {
  const file = await freeName(folder, stem);
  await writeWhole(file, new TextEncoder().encode(text));
  return file;
}
