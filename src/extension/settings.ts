import * as vscode from 'vscode';
import { DEFAULT_MEMORY_MB } from '../engine/limits';

export function memoryMB(): number {
  const value = vscode.workspace.getConfiguration('life').get('memory');
  return typeof value === 'number' && value >= 1 ? value : DEFAULT_MEMORY_MB;
}

export async function openMemorySetting(): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.openSettings', 'life.memory');
}
