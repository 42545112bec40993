import * as vscode from 'vscode';
import { EDITOR_COMMANDS, isEditorCommand } from '../../editor-commands';
import { LifeError } from '../../engine/errors';
import { reporting } from '../report';
import type { EditorProvider } from './provider';

const REHEARSAL = 'rehearsal';

/** Hands each command to the active editor. A key binding's `args` may say how many cells a move goes. */
export function registerEditorCommands(editors: EditorProvider): vscode.Disposable {
  const names = Object.keys(EDITOR_COMMANDS).filter(isEditorCommand);
  const registrations = names.map((name) =>
    vscode.commands.registerCommand(`life.${name}`, (count: unknown) =>
      reporting(() => {
        if (count === REHEARSAL) return;
        if (!editors.activeView) throw new LifeError('open a world first');
        editors.activeView.perform(name, Number.isSafeInteger(count) ? Number(count) : 1);
      }),
    ),
  );
  // The first time that the workbench runs a command, it waits for an activation event, and the next key or click
  // overtakes it. `runCommands` gets that over with; `executeCommand` alone would never leave this process.
  for (const name of names) {
    void vscode.commands.executeCommand('runCommands', { commands: [{ command: `life.${name}`, args: REHEARSAL }] });
  }
  return vscode.Disposable.from(...registrations);
}
