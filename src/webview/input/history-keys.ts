// Undo, redo and save. Left to VS Code, these keys would overtake a stroke that is still on its way to the document.
import type { HistoryCommand } from '../../protocol';
import { MODIFIERS, isField, isOnMac } from './keys';

type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** The letter that is pressed with the platform's command key and no other but Shift. */
function letterOf(event: Keys, isMac: boolean): string | undefined {
  if (event.altKey || event.metaKey !== isMac || event.ctrlKey === isMac) return undefined;
  // On a keyboard with no Latin letters, VS Code goes by the key's place.
  const letter = /^(?![a-z])\p{L}$/iu.test(event.key) ? event.code.replace(/^Key/, '') : event.key;
  return letter.toLowerCase();
}

export function historyCommandOf(event: Keys, isMac: boolean): HistoryCommand | undefined {
  const letter = letterOf(event, isMac);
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
    isChord = !isChord && letterOf(event, isMac) === 'k';
    if (!command) return;
    event.stopPropagation();
    // A text field has an undo of its own.
    if (command !== 'save' && isField(event.target)) return;
    event.preventDefault();
    run(command);
  };
  window.addEventListener('keydown', onKey, { capture: true, signal });
  window.addEventListener('blur', () => (isChord = false), { signal });
}
