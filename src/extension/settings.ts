import * as vscode from 'vscode';
import { DEFAULT_MEMORY_MB } from '../engine';
import type { Preferences } from '../protocol';

export function memoryMB(): number {
  const value = vscode.workspace.getConfiguration('life').get('memory');
  return typeof value === 'number' && value >= 1 ? value : DEFAULT_MEMORY_MB;
}

export function preferences(): Preferences {
  const settings = vscode.workspace.getConfiguration('life');
  const wheel = settings.get('wheel');
  return {
    pauseWhenSettled: settings.get('pauseWhenSettled') === true,
    colourShapes: settings.get('colourShapes') === true,
    wheel: wheel === 'zoom' || wheel === 'pan' ? wheel : 'auto',
  };
}

export async function openKeyBindings(): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.openGlobalKeybindings', '@ext:life-for-vscode.life');
}

export async function openMemorySetting(): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.openSettings', 'life.memory');
}
