import * as vscode from 'vscode';
import { messageOf, sentence } from '../engine';

let showAgain: (() => void) | undefined;

/**
 * Call when a webview gets the focus unasked. After the palette has closed, VS Code gives the focus back to the editor in
 * its own time, which may be just after a command has opened a question. The question then takes it again.
 */
export function refocusQuestion(): void {
  showAgain?.();
}

/** Only opening a question gives it the focus. The new one closes the old, whose answer no longer counts. */
function asking<Answer>(show: () => Thenable<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let latest: Thenable<Answer>;
    function open(): void {
      const question = (latest = show());
      question.then((answer) => {
        if (question !== latest) return;
        if (showAgain === open) showAgain = undefined;
        resolve(answer);
      }, reject);
    }
    showAgain = open;
    open();
  });
}

export function pickFrom<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Promise<Item | undefined> {
  return asking(() => vscode.window.showQuickPick(items, { ...options, ignoreFocusOut: true }));
}

/** An input box that says what is wrong with the text until `parse` takes it. */
export async function askFor<T>(options: vscode.InputBoxOptions, parse: (text: string) => T): Promise<T | undefined> {
  let { value } = options;
  function validateInput(typed: string): string | undefined {
    value = typed;
    try {
      parse(typed);
      return undefined;
    } catch (error) {
      return sentence(messageOf(error));
    }
  }
  const text = await asking(() =>
    vscode.window.showInputBox({ ...options, value, validateInput, ignoreFocusOut: true }),
  );
  return text === undefined ? undefined : parse(text);
}
