import * as vscode from 'vscode';
import { openUntitled } from '../editor/open';
import { loadSamples } from '../samples';

export async function openSample(extension: vscode.Uri): Promise<void> {
  const options = { title: 'Open Sample', placeHolder: 'Choose a world to open a copy of', matchOnDescription: true };
  const sample = await vscode.window.showQuickPick(loadSamples(extension), options);
  if (sample) await openUntitled(sample.stem, sample.text);
}
