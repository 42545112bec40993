import * as vscode from 'vscode';
import { outputStem, stemOf } from '../../engine/formats/names';
import { WORLD_FILE_EXTENSION } from '../../engine/formats/world-file';
import { DEFAULT_SPEED, type Speed } from '../../engine/playback/speed';
import { unpackWorld, type World } from '../../engine/world/world';
import type { Shown } from '../../protocol';
import { isWorld } from '../document/models';
import type { EditorProvider } from '../editor/provider';
import { askWhereToSave, folderOf, freeName, loadWorld, nameOf, saveWorld } from '../files';
import { loadSamples } from '../samples';
import { memoryMB } from '../settings';
import { playInNewTerminal } from '../terminal/pseudoterminal';

const MAX_LISTED_FILES = 1000;

interface Source {
  readonly world: World;
  readonly stem: string;
  /** Where its output goes. Without one, the user is asked. */
  readonly folder?: vscode.Uri | undefined;
  readonly speed?: Speed;
}

/** Plays `uri`, else the active world, else one that the user picks. */
export async function playInTerminal(extension: vscode.Uri, editors: EditorProvider, uri?: vscode.Uri): Promise<void> {
  const activeText = vscode.window.activeTextEditor?.document;
  const target =
    uri ?? editors.activeView?.document.uri ?? (activeText && isWorld(activeText) ? activeText.uri : undefined);
  const source = await (target ? sourceAt(target, await editors.shownAt(target)) : pickSource(extension));
  if (!source) return;

  const { world, stem, folder, speed = DEFAULT_SPEED } = source;
  const choose = (): Promise<vscode.Uri | undefined> =>
    folder ? freeName(folder, outputStem(stem)) : askWhereToSave(outputStem(stem));
  playInNewTerminal({
    world,
    title: world.name ?? stem,
    speed,
    memoryMB: memoryMB(),
    save: async (reached) => (await saveWorld(reached, choose))?.fsPath,
  });
}

async function sourceAt(uri: vscode.Uri, shown?: Shown): Promise<Source> {
  const place = { stem: stemOf(nameOf(uri)), folder: folderOf(uri) };
  if (shown) return { ...place, world: unpackWorld(shown.world), speed: shown.speed ?? Infinity };
  return { ...place, world: await loadWorld(uri) };
}

async function pickSource(extension: vscode.Uri): Promise<Source | undefined> {
  const [files, samples] = await Promise.all([
    vscode.workspace.findFiles(`**/*${WORLD_FILE_EXTENSION}`, '**/node_modules/**', MAX_LISTED_FILES),
    loadSamples(extension),
  ]);
  const inWorkspace = files.map((uri) => ({ label: vscode.workspace.asRelativePath(uri), uri }));
  const separator = (label: string): vscode.QuickPickItem => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const picked = await vscode.window.showQuickPick(
    [
      separator('Workspace'),
      ...inWorkspace.sort((a, b) => a.label.localeCompare(b.label)),
      separator('Samples'),
      ...samples,
    ],
    { title: 'Play in Terminal', placeHolder: 'Choose a world', matchOnDescription: true },
  );
  const file = inWorkspace.find((item) => item === picked);
  return file ? sourceAt(file.uri) : samples.find((sample) => sample === picked);
}
