import * as vscode from 'vscode';
import type { Shown } from '../../protocol';
import { pageFor } from './html';
import { VIEW_TYPE } from './open';
import { EditorView } from './view';

/** The custom editor, and the list of its open tabs. */
export class EditorProvider implements vscode.CustomTextEditorProvider {
  private readonly views = new Set<EditorView>();
  private bequest: { readonly uri: string; readonly shown: Shown | undefined } | undefined;

  constructor(private readonly extension: vscode.Uri) {}

  get activeView(): EditorView | undefined {
    return [...this.views].find((view) => view.isActive);
  }

  /** The active one. From a tab with no text, such as the walkthrough, it is the only one, if there is just one. */
  get viewAtHand(): EditorView | undefined {
    const [only] = this.views.size === 1 && !vscode.window.activeTextEditor ? this.views : [];
    return this.activeView ?? only;
  }

  /** VS Code makes a new editor when a file moves. This hands it the preview that the active one has of `from`. */
  async bequeath(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    this.bequest = { uri: to.toString(), shown: await this.shownAt(from) };
  }

  /** What the editor at hand has on screen, if it is showing that file. */
  async shownAt(uri: vscode.Uri): Promise<Shown | undefined> {
    const view = this.viewAtHand;
    return view?.document.uri.toString() === uri.toString() ? view.shown() : undefined;
  }

  register(): vscode.Disposable {
    // A preview lives in its page, and must outlast a visit to another tab.
    return vscode.window.registerCustomEditorProvider(VIEW_TYPE, this, {
      webviewOptions: { retainContextWhenHidden: true },
    });
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const inherited = this.bequest?.uri === document.uri.toString() ? this.bequest.shown : undefined;
    this.bequest = undefined;
    const view = new EditorView(document, panel, inherited);
    this.views.add(view);
    panel.onDidDispose(() => {
      this.views.delete(view);
      view.dispose();
    });
    const assets = vscode.Uri.joinPath(this.extension, 'dist', 'webview');
    panel.webview.options = { enableScripts: true, localResourceRoots: [assets] };
    panel.webview.html = pageFor(panel.webview, assets);
  }
}
