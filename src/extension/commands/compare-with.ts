import * as vscode from 'vscode';
import { pickFrom } from '../ask';
import { COMPARED_SCHEME } from '../document/models';
import type { EditorView } from '../editor/view';
import { currentText, findPatternFiles, folderOf, nameOf, readText } from '../files';
import { headOf } from '../git';
import { worldIn } from '../loading';

const TITLE = 'Compare with';
const SAVED = 'the saved file';

interface Version {
  readonly label: string;
  readonly name: string;
  readonly text: string;
}

/** Compares an editor's world with another, and holds that one's text for the text diff. */
export class Comparisons implements vscode.TextDocumentContentProvider {
  private texts = new Map<string, string>();
  private count = 0;

  register(): vscode.Disposable {
    return vscode.workspace.registerTextDocumentContentProvider(COMPARED_SCHEME, this);
  }

  provideTextDocumentContent({ query }: vscode.Uri): string | undefined {
    return this.texts.get(query);
  }

  async compare(view: EditorView): Promise<void> {
    const { uri } = view.document;
    const version = await askVersion(uri);
    const world = version && (await worldIn(version.text, version.name));
    if (!world) return;
    const { label } = version;
    const isWithSavedFile = label === SAVED;
    const openTextDiff = async (): Promise<void> =>
      this.openTextDiff(isWithSavedFile ? { ...version, text: await readText(uri) } : version, uri);
    view.compareWith(world, { label, isWithSavedFile, openTextDiff });
  }

  /** VS Code asks for a text once, when it opens, so only the latest is kept. */
  private async openTextDiff({ label, name, text }: Version, uri: vscode.Uri): Promise<void> {
    const query = String(++this.count);
    this.texts = new Map([[query, text]]);
    const left = vscode.Uri.from({ scheme: COMPARED_SCHEME, path: `/${name}`, query });
    await vscode.commands.executeCommand('vscode.diff', left, uri, `${label} ↔ ${nameOf(uri)}`);
  }
}

async function askVersion(uri: vscode.Uri): Promise<Version | undefined> {
  const name = nameOf(uri);
  const fromFile = async (file: vscode.Uri): Promise<Version> => ({
    label: nameOf(file),
    name: nameOf(file),
    text: await currentText(file),
  });
  const own = [
    { label: 'The Saved File', load: async () => ({ label: SAVED, name, text: await readText(uri) }) },
    { label: 'Git HEAD', load: async () => ({ label: 'git HEAD', name, text: await headOf(uri) }) },
  ];
  const another = {
    label: 'Another File…',
    async load(): Promise<Version | undefined> {
      const [file] = (await vscode.window.showOpenDialog({ title: TITLE, defaultUri: folderOf(uri) })) ?? [];
      return file && fromFile(file);
    },
  };
  const inWorkspace = (await findPatternFiles())
    .filter((file) => file.toString() !== uri.toString())
    .map((file) => ({ label: vscode.workspace.asRelativePath(file), load: () => fromFile(file) }));
  const picked = await pickFrom([...(folderOf(uri) ? own : []), another, ...inWorkspace], {
    title: TITLE,
  });
  return picked?.load();
}
