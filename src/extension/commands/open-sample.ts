import * as vscode from 'vscode';
import { pickFrom } from '../ask';
import type { NewFiles } from '../new-files';
import { loadSamples } from '../samples';

export async function openSample(extension: vscode.Uri, newFiles: NewFiles): Promise<void> {
  const options = { title: 'Open Sample', placeHolder: 'Choose a world to open a copy of', matchOnDescription: true };
  const sample = await pickFrom(await loadSamples(extension), options);
  if (sample) await newFiles.open(sample.stem, sample.text);
}
