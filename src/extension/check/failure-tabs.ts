import * as vscode from 'vscode';
import { describeVerdict, reasonsFor, writeWorldFile, type Verdict } from '../../engine';
import { uriHolding } from '../editor/comparison';
import { openInEditor } from '../editor/open';
import type { EditorProvider } from '../editor/provider';
import { tabsOf } from '../files';

/** Shows the last check's failure, if it had one. The tabs are read-only, and no file is made for them. */
export class FailureTabs {
  private shown: vscode.Uri[] = [];

  constructor(private readonly editors: EditorProvider) {}

  async show(verdict: Verdict): Promise<void> {
    await vscode.window.tabGroups.close(this.shown.splice(0).flatMap(tabsOf));
    const { failure } = verdict;
    if (!failure) return;
    const { trial } = failure;
    if (trial.kind !== 'wrong') {
      const report = this.hold('check.txt', describeVerdict(verdict));
      await vscode.window.showTextDocument(report, { preview: false });
      return;
    }

    await openInEditor(this.hold('input.life.json', writeWorldFile(trial.input)), vscode.ViewColumn.One);
    const answer = this.hold('your-answer.life.json', writeWorldFile(trial.actual));
    await openInEditor(answer, vscode.ViewColumn.Two);
    const text = writeWorldFile(trial.expected);
    this.editors.viewsOf(answer)[0]?.compareWith(
      {
        label: 'the right answer',
        notes: reasonsFor(failure),
        file: answer,
        read: () => Promise.resolve(text),
        watch: () => vscode.Disposable.from(),
      },
      { text, world: trial.expected },
    );
  }

  private hold(name: string, text: string): vscode.Uri {
    const uri = uriHolding(name, text);
    this.shown.push(uri);
    return uri;
  }
}
