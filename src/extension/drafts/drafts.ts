import * as vscode from 'vscode';
import { numberedName, stemOf } from '../../engine/formats/names';
import { onManualSave } from '../document/saves';
import { openInEditor } from '../editor/open';
import type { EditorProvider } from '../editor/provider';
import { DRAFT_SCHEME, askWhereToSave, exists, nameOf, openDocumentAt } from '../files';
import { notification, reporting } from '../report';
import { DraftFileSystem } from './file-system';

/** The life of a new world: its first save asks where it goes, and closing it loses no work unasked. */
export class Drafts {
  private readonly files: DraftFileSystem;
  /** One question at a time, since Save All, or saving on close, raises several. */
  private questions: Promise<void> = Promise.resolve();

  constructor(
    storage: vscode.Uri,
    private readonly editors: EditorProvider,
  ) {
    this.files = new DraftFileSystem(storage);
  }

  register(): vscode.Disposable {
    return vscode.Disposable.from(
      this.files.register(),
      onManualSave(({ uri }) => this.inTurn(uri, () => this.save(uri))),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const uri of closed.flatMap(uriOf)) this.inTurn(uri, () => this.tidy(uri));
      }),
    );
  }

  /** Its first save proposes `STEM.life.json`. */
  async open(stem: string, text: string): Promise<void> {
    await openInEditor(await this.files.create(numberedName(stem, 1), text));
  }

  private inTurn(uri: vscode.Uri, task: () => Promise<unknown>): void {
    if (uri.scheme !== DRAFT_SCHEME) return;
    this.questions = this.questions.then(() => reporting(async () => (await exists(uri)) && task()));
  }

  /** VS Code has taken the dirty dot away by now, so a cancelled dialog would look like a save. */
  private async save(draft: vscode.Uri): Promise<void> {
    if (await this.giveFile(draft)) return;
    void vscode.window.showWarningMessage(notification(`${nameOf(draft)} has no file yet. Save again to give it one.`));
  }

  /** The draft's editors follow it to its file. Returns false if the user chose none. */
  private async giveFile(draft: vscode.Uri): Promise<boolean> {
    const file = await askWhereToSave(stemOf(nameOf(draft)));
    if (!file) return false;
    const document = openDocumentAt(draft);
    if (document?.isDirty) await document.save();
    await this.editors.bequeath(draft, file);
    // Not a rename: between file systems that ends in a delete, on which VS Code may close the editors for good.
    await vscode.workspace.fs.writeFile(file, await this.files.readFile(draft));
    for (const { input, group } of tabsOf(draft)) {
      if (input instanceof vscode.TabInputCustom) await openInEditor(file, group.viewColumn);
      else await vscode.window.showTextDocument(file, { viewColumn: group.viewColumn, preview: false });
    }
    await vscode.window.tabGroups.close(tabsOf(draft));
    await this.files.delete(draft);
    return true;
  }

  /** VS Code asks before closing unsaved changes, but takes those that were auto-saved to the draft for safe. */
  private async tidy(draft: vscode.Uri): Promise<void> {
    if (tabsOf(draft).length > 0) return;
    if (!(await this.files.holdsWork(draft))) return this.files.delete(draft);

    const question = `Do you want to save ${nameOf(draft)}?`;
    const options = { modal: true, detail: 'This world has no file yet.' };
    const answer = await vscode.window.showWarningMessage(question, options, 'Save', "Don't Save");
    if (answer === "Don't Save") await this.files.delete(draft);
    else if (answer !== 'Save' || !(await this.giveFile(draft))) await openInEditor(draft);
  }
}

function uriOf({ input }: vscode.Tab): vscode.Uri[] {
  return input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? [input.uri] : [];
}

/** Those of the active group come last. */
function tabsOf(draft: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .toSorted((a, b) => Number(a.isActive) - Number(b.isActive))
    .flatMap(({ tabs }) => tabs.filter((tab) => uriOf(tab).some((uri) => uri.toString() === draft.toString())));
}
