// A draft is a new world that has no file yet. It would be an untitled document, but VS Code (1.114) empties one of
// those whenever it makes a custom editor for it, which it does by itself 0.8 s after the first edit. So drafts are
// files of a scheme of our own, and splitting, undo, revert and hot exit work as they do for any file.
import * as vscode from 'vscode';
import { DRAFT_SCHEME, exists } from '../files';

/** `life-draft://ID/NAME` is kept as `ID/NAME` in the extension's storage, so that it outlasts the window. */
export class DraftFileSystem implements vscode.FileSystemProvider {
  readonly onDidChangeFile = (): vscode.Disposable => vscode.Disposable.from();
  readonly watch = this.onDidChangeFile;

  constructor(private readonly storage: vscode.Uri) {}

  register(): vscode.Disposable {
    return vscode.workspace.registerFileSystemProvider(DRAFT_SCHEME, this, { isCaseSensitive: true });
  }

  async create(name: string, text: string): Promise<vscode.Uri> {
    const uri = vscode.Uri.from({ scheme: DRAFT_SCHEME, authority: crypto.randomUUID(), path: `/${name}` });
    await vscode.workspace.fs.writeFile(this.stored(uri), new TextEncoder().encode(text));
    return uri;
  }

  /** Whether a save, or an auto-save, has put work in it. */
  holdsWork(uri: vscode.Uri): Promise<boolean> {
    return exists(this.workMark(uri));
  }

  stat(uri: vscode.Uri): Thenable<vscode.FileStat> {
    return vscode.workspace.fs.stat(this.stored(uri));
  }

  readFile(uri: vscode.Uri): Thenable<Uint8Array> {
    return vscode.workspace.fs.readFile(this.stored(uri));
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    if (!(await exists(this.stored(uri)))) this.refuse();
    await vscode.workspace.fs.writeFile(this.workMark(uri), new Uint8Array());
    await vscode.workspace.fs.writeFile(this.stored(uri), content);
  }

  delete(uri: vscode.Uri): Thenable<void> {
    return vscode.workspace.fs.delete(vscode.Uri.joinPath(this.storage, uri.authority), { recursive: true });
  }

  readDirectory(): [] {
    return [];
  }

  createDirectory(): never {
    this.refuse();
  }

  rename(): never {
    this.refuse();
  }

  private refuse(): never {
    throw vscode.FileSystemError.NoPermissions('This world has no folder yet. Use Save to choose one.');
  }

  private stored({ authority, path }: vscode.Uri): vscode.Uri {
    return vscode.Uri.joinPath(this.storage, authority, path);
  }

  private workMark({ authority }: vscode.Uri): vscode.Uri {
    return vscode.Uri.joinPath(this.storage, authority, '.worked-on');
  }
}
