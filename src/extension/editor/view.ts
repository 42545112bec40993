import * as vscode from 'vscode';
import { LifeError, messageOf, type Problem } from '../../engine/errors';
import type { Intent } from '../../engine/world/intent';
import { packWorld, unpackWorld } from '../../engine/world/world';
import type { Complaint, Content, FromWebview, HistoryCommand, Shown, ToWebview } from '../../protocol';
import type { WorldModel } from '../document/model';
import { isReadOnly, modelOf } from '../document/models';
import { onManualSave } from '../document/saves';
import { reporting } from '../report';
import { memoryMB, openMemorySetting } from '../settings';
import { askGeneration, askingAbout, saveAsNewWorld } from './dialogs';
import { openAsText } from './open';

const COMMANDS: Record<HistoryCommand, string> = { undo: 'undo', redo: 'redo', save: 'workbench.action.files.save' };

/** One editor tab: carries messages between its webview and its document's model. */
export class EditorView {
  private readonly model: WorldModel;
  private readonly subscriptions: vscode.Disposable;
  /** Messages are dropped while the page loads; it starts by asking for the document. */
  private state: 'loading' | 'ready' | 'closed' = 'loading';
  private readonly awaitingShown: ((shown: Shown | undefined) => void)[] = [];

  /** `inherited` is the preview of the editor that this one replaces. */
  constructor(
    readonly document: vscode.TextDocument,
    private readonly panel: vscode.WebviewPanel,
    private inherited: Shown | undefined,
  ) {
    this.model = modelOf(document);
    const { workspace } = vscode;
    this.subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromWebview) => reporting(() => this.receive(message))),
      panel.onDidChangeViewState(() => this.post({ type: 'visibility', isVisible: panel.visible })),
      workspace.onDidChangeTextDocument((event) => {
        if (event.document === document && event.contentChanges.length > 0) this.postDocument();
      }),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('life')) this.postDocument();
      }),
      onManualSave((saved) => {
        if (saved === document && panel.visible) this.post({ type: 'saved' });
      }),
    );
  }

  get isActive(): boolean {
    return this.state !== 'closed' && this.panel.active;
  }

  /** What is on screen, or `undefined` if that is no world. */
  shown(): Promise<Shown | undefined> {
    if (this.state !== 'ready') return Promise.resolve(undefined);
    this.post({ type: 'ask-shown' });
    return new Promise((resolve) => this.awaitingShown.push(resolve));
  }

  /** Asks the user for a generation, and has the webview go there. */
  goToGeneration(): void {
    this.post({ type: 'ask-position' });
  }

  dispose(): void {
    this.become('closed');
    this.subscriptions.dispose();
  }

  private async receive(message: FromWebview): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.become('ready');
        this.postDocument();
        if (this.inherited) this.post({ type: 'inherit', shown: this.inherited });
        this.inherited = undefined;
        return;
      case 'intent':
        return this.edit(message.id, message.intent);
      case 'command':
        // The commands act on the active editor, which by their turn may be another.
        return this.model.enqueue(async () => {
          if (this.isActive) await vscode.commands.executeCommand(COMMANDS[message.command]);
        });
      case 'shown':
        return this.awaitingShown.shift()?.(message.shown);
      case 'save-as-new':
        return saveAsNewWorld(unpackWorld(message.world), this.document.uri);
      case 'position': {
        const generation = await askGeneration(message.current, message.earliest);
        if (generation === undefined || !this.isActive) return;
        // The input box has taken the focus, and the first click on a preview would only bring it back.
        this.panel.reveal();
        return this.post({ type: 'go-to', generation });
      }
      case 'mend':
        return this.model.mend(message.remedy);
      case 'open-memory-setting':
        return openMemorySetting();
      case 'open-text':
        return openAsText(this.document.uri, message.line);
    }
  }

  private async edit(id: number, intent: Intent): Promise<void> {
    const outcome = await this.model.edit(intent, askingAbout(this.document.uri)).then(
      (isApplied) => ({ isApplied }),
      (error: unknown) => ({ isApplied: false, refusal: messageOf(error) }),
    );
    this.post({ type: 'settled', id, outcome });
  }

  /** A page that has gone or been reloaded will not answer what the last one was asked. */
  private become(state: 'ready' | 'closed'): void {
    this.state = state;
    for (const resolve of this.awaitingShown.splice(0)) resolve(undefined);
  }

  private postDocument(): void {
    this.post({
      type: 'document',
      content: this.content(),
      isReadOnly: isReadOnly(this.document.uri),
      memoryMB: memoryMB(),
    });
  }

  private content(): Content {
    const result = this.model.read();
    if (result instanceof LifeError) return { kind: 'broken', breakage: this.complaintOf(result) };
    const warnings = result.warnings.map((warning) => this.complaintOf(warning));
    return { kind: 'world', world: packWorld(result.world), warnings };
  }

  private complaintOf({ message, span, remedies = [] }: Problem): Complaint {
    return {
      message,
      line: span && this.document.positionAt(span.offset).line + 1,
      remedies: isReadOnly(this.document.uri) ? [] : remedies.map(({ title }) => title),
    };
  }

  private post(message: ToWebview): void {
    if (this.state === 'ready') void this.panel.webview.postMessage(message);
  }
}
