import * as vscode from 'vscode';
import { messageOf } from '../engine/errors';
import { sentence } from '../engine/phrases';

let questions = 0;

/**
 * Call when a webview takes the focus. After the palette has closed, VS Code gives the focus back to the editor in its own
 * time, which may be just after a command has opened a question. So no question closes on losing it, and this returns it.
 */
export function refocusQuestion(): void {
  if (questions > 0) void vscode.commands.executeCommand('workbench.action.focusQuickOpen');
}

async function asking<Answer>(question: Thenable<Answer>): Promise<Answer> {
  questions++;
  try {
    return await question;
  } finally {
    questions--;
  }
}

export async function pickFrom<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Promise<Item | undefined> {
  return asking(vscode.window.showQuickPick(items, { ...options, ignoreFocusOut: true }));
}

/** An input box that says what is wrong with the text until `parse` takes it. */
export async function askFor<T>(options: vscode.InputBoxOptions, parse: (text: string) => T): Promise<T | undefined> {
  const box = vscode.window.showInputBox({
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
  const text = await asking(box);
  return text === undefined ? undefined : parse(text);
}
