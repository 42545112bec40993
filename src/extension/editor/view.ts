import * as vscode from 'vscode';
import type { EditorCommand } from '../../editor-commands';
import { LifeError, messageOf, type Problem } from '../../engine/errors';
import type { Intent } from '../../engine/world/intent';
import { packWorld, unpackWorld, type World } from '../../engine/world/world';
import type { Complaint, Content, FromWebview, HistoryCommand, Shown, ToWebview } from '../../protocol';
import { focusSettled } from '../ask';
import type { WorldModel } from '../document/model';
import { isReadOnly, modelOf } from '../document/models';
import { onManualSave } from '../document/saves';
import { DRAFT_SCHEME } from '../files';
import { reporting } from '../report';
import { memoryMB, openKeyBindings, openMemorySetting, preferences } from '../settings';
import { askGeneration, askRule, askingAbout, saveAsNewWorld } from './dialogs';
import { checkMessage } from './incoming';
import { Library } from './library';
import { openAsText } from './open';

const COMMANDS: Record<HistoryCommand, string> = { undo: 'undo', redo: 'redo', save: 'workbench.action.files.save' };

export interface Comparison {
  /** As in "Compared with ...". */
  readonly label: string;
  readonly isWithSavedFile: boolean;
  openTextDiff(): Promise<void>;
}

/** One editor tab: carries messages between its webview and its document's model. */
export class EditorView {
  private readonly model: WorldModel;
  private readonly subscriptions: vscode.Disposable;
  /** Messages are dropped while the page loads; it starts by asking for the document. */
  private state: 'loading' | 'ready' | 'closed' = 'loading';
  private comparison: Comparison | undefined;
  private library: Library | undefined;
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
      panel.webview.onDidReceiveMessage((message: unknown) => reporting(() => this.receive(checkMessage(message)))),
      panel.onDidChangeViewState(() => this.post({ type: 'visibility', isVisible: panel.visible })),
      workspace.onDidChangeTextDocument((event) => {
        if (event.document === document && event.contentChanges.length > 0) this.postDocument();
      }),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('life')) this.postAll();
      }),
      workspace.onDidSaveTextDocument((saved) => {
        if (saved === document) this.compareWithSaved();
      }),
      onManualSave((saved) => {
        // Saving a draft only asks where its file is to go.
        if (saved === document && panel.visible && saved.uri.scheme !== DRAFT_SCHEME) this.post({ type: 'saved' });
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

  perform(command: EditorCommand, count: number): void {
    this.post({ type: 'perform', command, count });
  }

  compareWith(world: World, comparison: Comparison): void {
    this.comparison = comparison;
    this.answer({ type: 'compare', label: comparison.label, world: packWorld(world), isUpdate: false });
  }

  dispose(): void {
    this.become('closed');
    this.subscriptions.dispose();
  }

  private async receive(message: FromWebview): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.become('ready');
        this.postAll();
        if (this.inherited) this.post({ type: 'inherit', shown: this.inherited });
        this.inherited = undefined;
        return;
      case 'intent':
        return this.edit(message.id, message.intent);
      case 'command':
        return this.model.enqueue(() => this.runCommand(message.command));
      case 'stopped':
        return this.become('loading');
      case 'open-text-diff':
        return this.comparison?.openTextDiff();
      case 'shown':
        return this.awaitingShown.shift()?.(message.shown);
      case 'save-as-new':
        return saveAsNewWorld(unpackWorld(message.world), this.document.uri);
      case 'ask-generation': {
        await focusSettled();
        const generation = await askGeneration(message.current, message.earliest);
        return this.answer(generation === undefined ? undefined : { type: 'go-to', generation });
      }
      case 'ask-rule': {
        await focusSettled();
        const rule = await askRule(message.current);
        return this.answer(rule === undefined ? undefined : { type: 'use-rule', rule });
      }
      case 'key-passed':
        // The page holds back all input until it hears this, even while it is still loading.
        return void this.panel.webview.postMessage({ type: 'key-handled' } satisfies ToWebview);
      case 'write-clipboard':
        return vscode.env.clipboard.writeText(message.text);
      case 'read-clipboard':
        return this.answer({ type: 'paste', text: await vscode.env.clipboard.readText() });
      case 'take-pattern': {
        const pattern = await this.library?.take(message.id);
        return pattern && this.post({ type: 'paste', ...pattern });
      }
      case 'watch-library':
        this.library ??= new Library((entries) => this.post({ type: 'library', entries }));
        return message.isOpen ? this.library.open() : this.library.close();
      case 'open-key-bindings':
        return openKeyBindings();
      case 'mend':
        return this.model.mend(message.remedy);
      case 'open-memory-setting':
        return openMemorySetting();
      case 'open-text':
        return openAsText(this.document.uri, message.line);
    }
  }

  /** An input box or the palette may have taken the focus, and the first click on a preview would only bring it back. */
  private answer(message: ToWebview | undefined): void {
    if (this.isActive) this.panel.reveal();
    if (message) this.post(message);
  }

  /** VS Code's commands act on the active editor, which by their turn may be another. */
  private async runCommand(command: HistoryCommand): Promise<void> {
    try {
      if (this.isActive) await vscode.commands.executeCommand(COMMANDS[command]);
      else if (command === 'save') await this.document.save();
    } finally {
      if (command !== 'save') this.post({ type: 'history-moved' });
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
  private become(state: typeof this.state): void {
    this.state = state;
    this.library?.close();
    for (const resolve of this.awaitingShown.splice(0)) resolve(undefined);
  }

  private compareWithSaved(): void {
    const source = this.model.read();
    if (!this.comparison?.isWithSavedFile || source instanceof LifeError) return;
    this.post({ type: 'compare', label: this.comparison.label, world: packWorld(source.world), isUpdate: true });
  }

  private postAll(): void {
    this.post({ type: 'preferences', preferences: preferences() });
    this.postDocument();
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
