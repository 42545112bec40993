import * as vscode from 'vscode';
import type { Channel } from '../../channel';
import { messageOf } from '../../engine/errors';
import { readWorld } from '../../engine/formats/read';
import { packWorld, type World } from '../../engine/world/world';
import type { ToWebview, WebviewReplies } from '../../protocol';
import { coalesced } from '../coalesced';
import { COMPARED_SCHEME } from '../document/read-only';
import { nameOf } from '../files';

/** A text that a world can be compared with, and that may change meanwhile. */
export interface Version {
  /** As in "Compared with ...". */
  readonly label: string;
  readonly fileName: string;
  read(): Promise<string>;
  watch(changed: () => void): vscode.Disposable;
}

/** VS Code asks for a text once, when its diff opens, so only the latest is kept. */
let diffed: { readonly query: string; readonly text: string } | undefined;

export function registerTextDiffs(): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(COMPARED_SCHEME, {
    provideTextDocumentContent: ({ query }) => (query === diffed?.query ? diffed.text : undefined),
  });
}

/** Keeps an editor's comparison up to date with the other text, until the user closes it. */
export class Comparison {
  private watch: vscode.Disposable | undefined;
  private text: string | undefined;

  constructor(
    private readonly version: Version,
    world: World,
    private readonly page: Channel<ToWebview, unknown, WebviewReplies>,
  ) {
    page.tell({ type: 'compare', label: version.label, world: packWorld(world), isUpdate: false });
    this.watch = version.watch(coalesced(() => this.update()));
  }

  async openTextDiff(file: vscode.Uri): Promise<void> {
    const { label, fileName } = this.version;
    diffed = { query: crypto.randomUUID(), text: await this.version.read() };
    const left = vscode.Uri.from({ scheme: COMPARED_SCHEME, path: `/${fileName}`, query: diffed.query });
    await vscode.commands.executeCommand('vscode.diff', left, file, `${label} ↔ ${nameOf(file)}`);
  }

  dispose(): void {
    this.watch?.dispose();
    this.watch = undefined;
  }

  private async update(): Promise<void> {
    const { label, fileName } = this.version;
    try {
      const text = await this.version.read();
      if (!this.watch || text === this.text) return;
      this.text = text;
      const world = packWorld(readWorld(text, fileName).world);
      if (!(await this.page.ask({ type: 'compare', label, world, isUpdate: true }))) this.dispose();
    } catch (error) {
      if (this.watch)
        this.page.tell({ type: 'end-comparison', reason: `${label} can no longer be read: ${messageOf(error)}` });
      this.dispose();
    }
  }
}
