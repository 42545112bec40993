import * as vscode from 'vscode';
import { MODES, WORLD_FILE_EXTENSION, describeSpace, readWorldFile, stemOf, type World } from '../engine';
import { namesIn, readText } from './files';

export interface SampleWorld extends vscode.QuickPickItem {
  readonly stem: string;
  readonly text: string;
  readonly world: World;
}

/** The worlds that come with the extension. They carry no URI, so nothing can open or save over the installed files. */
export async function loadSamples(extension: vscode.Uri): Promise<SampleWorld[]> {
  const folder = vscode.Uri.joinPath(extension, 'samples');
  const names = await namesIn(folder);
  const samples = names
    .filter((name) => name.endsWith(WORLD_FILE_EXTENSION))
    .sort()
    .map(async (name) => {
      const text = await readText(vscode.Uri.joinPath(folder, name));
      const { world } = readWorldFile(text);
      const description = `${world.rule.title} · ${describeSpace(world.space)}`;
      return { label: world.name ?? name, description, detail: world.description, stem: stemOf(name), text, world };
    });
  // A newcomer should meet the three modes first.
  const isInMode = ({ world }: SampleWorld): number => Number(MODES.includes(world.rule));
  return (await Promise.all(samples)).sort((a, b) => isInMode(b) - isInMode(a));
}
