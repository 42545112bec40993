// Which keys stay in the page, and which go on to VS Code to be looked up among its bindings.

export interface KeyTarget {
  /** The key has gone to VS Code. */
  passed(): void;
  escape(): void;
  copy(command: 'copy' | 'cut'): void;
  paste(text: string): void;
}

export const MODIFIERS = ['Control', 'Meta', 'Shift', 'Alt'];
const CONTROL_KEYS = /^(?:Enter| |Arrow\w+|Home|End|Page\w+)$/;

export function isOnMac(): boolean {
  return navigator.userAgent.includes('Mac');
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && ['number', 'search'].includes(target.type);
}

/** Whether the element with the focus has its own use for a key. */
function isTaken({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const target = document.activeElement;
  if (/^F\d+$/.test(key)) return false;
  if (ctrlKey || metaKey) return isField(target) && /^(?:[acvx]|Arrow\w+|Backspace|Delete|Home|End)$/i.test(key);
  if (isField(target) || target instanceof HTMLSelectElement) return !altKey || key.startsWith('Arrow');
  return !altKey && target instanceof Element && target.matches('button, input, [popover]') && CONTROL_KEYS.test(key);
}

export function watchKeys(target: KeyTarget, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    if (isTaken(event)) return event.stopPropagation();
    if (event.key === 'Escape' && !document.querySelector(':popover-open')) target.escape();
    // Else the browser would take Shift+Delete for Cut, and select the page's text on Ctrl+A.
    if (event.key === 'Delete' || (event.key.toLowerCase() === 'a' && (event.ctrlKey || event.metaKey)))
      event.preventDefault();
  }
  document.addEventListener('keydown', press, { signal });
  // VS Code listens on the window too, and has been there longer, so its message goes first.
  window.addEventListener('keydown', ({ key }) => MODIFIERS.includes(key) || target.passed(), { signal });

  for (const type of ['copy', 'cut', 'paste'] as const) {
    const onClipboard = (event: ClipboardEvent): void => {
      const isTextSelected = String(getSelection()) !== '' && !(document.activeElement instanceof HTMLCanvasElement);
      if (isField(event.target) || (type === 'copy' && isTextSelected)) return;
      event.preventDefault();
      if (type === 'paste') target.paste(event.clipboardData?.getData('text/plain') ?? '');
      else target.copy(type);
    };
    document.addEventListener(type, onClipboard, { signal });
  }
}
