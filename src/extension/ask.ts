import * as vscode from 'vscode';
import { messageOf } from '../engine/errors';
import { sentence } from '../engine/phrases';

/** An input box that says what is wrong with the text until `parse` takes it. */
export async function askFor<T>(options: vscode.InputBoxOptions, parse: (text: string) => T): Promise<T | undefined> {
  const text = await vscode.window.showInputBox({
    ...options,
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
