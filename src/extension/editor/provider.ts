import * as vscode from 'vscode';
import { pageFor } from './html';
import { VIEW_TYPE } from './open';
import { EditorView } from './view';

/** The custom editor, and the list of its open tabs. */
export class EditorProvider implements vscode.CustomTextEditorProvider {
  private readonly views = new Set<EditorView>();

  constructor(private readonly extension: vscode.Uri) {}

  get activeView(): EditorView | undefined {
    return [...this.views].find((view) => view.isActive);
  }

  register(): vscode.Disposable {
    // A preview lives in its page, and must outlast a visit to another tab.
    return vscode.window.registerCustomEditorProvider(VIEW_TYPE, this, {
      webviewOptions: { retainContextWhenHidden: true },
    });
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const view = new EditorView(document, panel);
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
