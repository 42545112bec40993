import { applyTextEdits } from '../../src/engine/spans';

/** A text document as VS Code keeps one: edits land a moment later, and are refused if the text has moved on. */
export class FakeDocument {
  version = 1;
  saved: string;
  readonly listeners = new Set<() => void>();
  readonly undoStack: string[] = [];
  readonly undone: { from: string; to: string }[] = [];
  isLocked = false;

  constructor(
    private content: string,
    readonly fileName = 'world.life.json',
  ) {
    this.saved = content;
  }

  text() {
    return this.content;
  }

  async apply(edits) {
    const { version } = this;
    await new Promise((resolve) => setTimeout(resolve, 1));
    if (this.isLocked || version !== this.version) return false;
    this.type(applyTextEdits(this.content, edits));
    return true;
  }

  type(text: string) {
    this.undoStack.push(this.content);
    this.become(text);
  }

  undo() {
    if (this.undoStack.length === 0) return;
    this.undone.push({ from: this.content, to: this.undoStack.at(-1) });
    this.become(this.undoStack.pop());
  }

  private become(text: string) {
    this.content = text;
    this.version++;
    for (const listener of this.listeners) listener();
  }
}
