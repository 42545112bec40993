import * as vscode from 'vscode';
import { LifeError } from '../engine/errors';
import { focusSettled } from './ask';
import { Comparisons } from './commands/compare-with';
import { exportAs } from './commands/export-as';
import { exportImage } from './commands/export-image';
import { importPattern } from './commands/import-pattern';
import { createWorld } from './commands/new-world';
import { openAsGrid } from './commands/open-as-grid';
import { openSample } from './commands/open-sample';
import { playInTerminal } from './commands/play-in-terminal';
import { WorldChooser } from './commands/world-chooser';
import { reportProblems } from './document/problems';
import { Drafts } from './drafts/drafts';
import { registerEditorCommands } from './editor/commands';
import { openAsText } from './editor/open';
import { EditorProvider } from './editor/provider';
import { reporting } from './report';

export function activate({ extensionUri, globalStorageUri, subscriptions }: vscode.ExtensionContext): void {
  const editors = new EditorProvider(extensionUri);
  const drafts = new Drafts(vscode.Uri.joinPath(globalStorageUri, 'drafts'), editors);
  const comparisons = new Comparisons();
  const chooser = new WorldChooser(extensionUri, editors);

  // Menus pass the URI of the file that they belong to. The palette and key bindings pass none.
  const commands: Record<string, (uri: vscode.Uri | undefined) => unknown> = {
    'life.newWorld': () => createWorld(drafts),
    'life.openSample': () => openSample(extensionUri, drafts),
    'life.playInTerminal': (uri) => playInTerminal(chooser, uri),
    'life.importPattern': (uri) => importPattern(drafts, uri),
    'life.exportAs': (uri) => exportAs(chooser, uri),
    'life.exportImage': (uri) => exportImage(chooser, uri),
    'life.compareWith': () => comparisons.compare(required(editors.activeView)),
    'life.openAsText': (uri) => openAsText(required(uri ?? editors.activeView?.document.uri)),
    'life.openAsGrid': (uri) => openAsGrid(drafts, required(uri ?? vscode.window.activeTextEditor?.document.uri)),
  };

  subscriptions.push(
    editors.register(),
    drafts.register(),
    comparisons.register(),
    reportProblems(),
    ...Object.entries(commands).map(([id, run]) =>
      vscode.commands.registerCommand(id, (target: unknown) =>
        reporting(async () => {
          if (editors.activeView) await focusSettled();
          await run(target instanceof vscode.Uri ? target : undefined);
        }),
      ),
    ),
    registerEditorCommands(editors),
  );
}

function required<T>(world: T | undefined): T {
  if (world === undefined) throw new LifeError('open a world first');
  return world;
}
