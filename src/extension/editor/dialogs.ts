// The questions that an editor asks through VS Code's own dialogs.
import * as vscode from 'vscode';
import { messageOf } from '../../engine/errors';
import { stemOf } from '../../engine/formats/names';
import { MAX_GENERATION } from '../../engine/limits';
import { grouped, sentence } from '../../engine/phrases';
import { parseWhole } from '../../engine/typed';
import type { World } from '../../engine/world/world';
import type { Consent } from '../document/model';
import { askWhereToSave, folderOf, nameOf, saveWorld } from '../files';
import { openInEditor } from './open';

export const askToCut: Consent = async ({ message }) => {
  const options = { modal: true, detail: 'You can undo this.' };
  return (await vscode.window.showWarningMessage(sentence(message), options, 'Cut and Resize')) !== undefined;
};

export async function saveAsNewWorld(world: World, source: vscode.Uri): Promise<void> {
  const stem = `${stemOf(nameOf(source))}-generation-${world.generation}`;
  const saved = await saveWorld(world, () => askWhereToSave(stem, folderOf(source)));
  if (saved) await openInEditor(saved);
}

/** An input box that says what is wrong with the text until `parse` takes it. */
export async function askFor<T>(options: vscode.InputBoxOptions, parse: (text: string) => T): Promise<T | undefined> {
  const text = await vscode.window.showInputBox({
    ...options,
    validateInput(typed) {
      try {
        parse(typed);
        return undefined;
      } catch (error) {
        return sentence(messageOf(error));
      }
    },
  });
  return text === undefined ? undefined : parse(text);
}

export function askGeneration(current: number, earliest: number): Promise<number | undefined> {
  const prompt = `Now at ${grouped(current)}. Type a generation such as 5000, 1e9 or 2^40, or +100 to go that far on.`;
  return askFor({ title: 'Go to Generation', prompt }, (text) => {
    const [, distance] = /^\s*\+(.*)$/.exec(text) ?? [];
    if (distance === undefined) return parseWhole('the generation', text, earliest, MAX_GENERATION);
    return current + parseWhole('the distance', distance, 0, MAX_GENERATION - current);
  });
}
