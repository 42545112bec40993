import * as vscode from 'vscode';
import { messageOf } from '../engine/errors';
import { sentence } from '../engine/phrases';

// When the palette closes, VS Code gives a webview the focus back some 50 ms later, and that would dismiss a question
// which had opened just then. So a command waits that out, and in case the machine is slow, no question is dismissed so.
const FOCUS_MILLISECONDS = 150;

export function focusSettled(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, FOCUS_MILLISECONDS));
}

export async function pickFrom<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Promise<Item | undefined> {
  return vscode.window.showQuickPick(items, { ...options, ignoreFocusOut: true });
}

/** An input box that says what is wrong with the text until `parse` takes it. */
export async function askFor<T>(options: vscode.InputBoxOptions, parse: (text: string) => T): Promise<T | undefined> {
  const text = await vscode.window.showInputBox({
    ...options,
    ignoreFocusOut: true,
    validateInput(typed) {
      try {
        parse(typed);
        return undefined;
      } catch (error) {
        return sentence(messageOf(error));
      }
    },
  });
  return text === undefined ? undefined : parse(text);
}
