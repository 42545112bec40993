import * as vscode from 'vscode';
import { pickFrom } from '../ask';
import type { Drafts } from '../drafts/drafts';
import { loadSamples } from '../samples';

export async function openSample(extension: vscode.Uri, drafts: Drafts): Promise<void> {
  const options = { title: 'Open Sample', placeHolder: 'Choose a world to open a copy of', matchOnDescription: true };
  const sample = await pickFrom(await loadSamples(extension), options);
  if (sample) await drafts.open(sample.stem, sample.text);
}
