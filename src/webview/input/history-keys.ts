// Undo, redo and save. Left to VS Code, these keys would overtake a stroke that is still on its way to the document.
import type { HistoryCommand } from '../../protocol';
import { MODIFIERS, isOnMac, shortcutLetterOf, type Keys } from './keyboard';
import { isField } from './keys';

export function historyCommandOf(event: Keys, isMac: boolean): HistoryCommand | undefined {
  const letter = shortcutLetterOf(event, isMac);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (event.shiftKey) return undefined;
  if (letter === 'y' && !isMac) return 'redo';
  return letter === 's' ? 'save' : undefined;
}

export function catchHistoryKeys(run: (command: HistoryCommand) => void, signal: AbortSignal): void {
  const isMac = isOnMac();
  let isChord = false;
  const onKey = (event: KeyboardEvent): void => {
    if (MODIFIERS.includes(event.key)) return;
    // Ctrl+K Ctrl+S is another command.
    const command = isChord ? undefined : historyCommandOf(event, isMac);
    isChord = !isChord && shortcutLetterOf(event, isMac) === 'k';
    // A text field has an undo of its own.
    if (!command || (command !== 'save' && isField(event.target))) return;
    event.stopPropagation();
    event.preventDefault();
    run(command);
  };
  window.addEventListener('keydown', onKey, { capture: true, signal });
  window.addEventListener('blur', () => (isChord = false), { signal });
}
