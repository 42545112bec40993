import * as vscode from 'vscode';
import { messageOf } from '../engine';

/** Runs something that the user asked for, and tells them if it fails. */
export async function reporting(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    report(error);
  }
}

export function report(error: unknown): void {
  void vscode.window.showErrorMessage(notification(messageOf(error)));
}

/** A message can quote a file, and a notification would turn [text](command:...) into a link. */
export function notification(message: string): string {
  return `Life: ${message.replaceAll('](', '] (')}`;
}
