import type { EditorCommand } from '../editor-commands';
import type { SettingsChange } from '../engine/world/settings';
import type { LibraryEntry, ToWebview } from '../protocol';
import { perform } from './commands';
import { Grid } from './grid/grid';
import { InputQueue } from './input/queue';
import { Wheel } from './input/wheel';
import { Link, tellExtension } from './link';
import { Hand } from './tools/hand';
import type { ToWorker } from './worker/messages';

export interface EditorListener {
  /** The controls have something new to show. */
  changed(): void;
  failed(reason: string): void;
}

/** The parts of the page, for as long as one worker lives. */
export class Editor {
  readonly link: Link;
  readonly grid: Grid;
  readonly hand: Hand;
  readonly queue = new InputQueue(() => (this.grid.frame?.acts ?? 0) === this.link.acts && !this.grid.frame?.isStale);
  readonly wheel = new Wheel();
  /** For Randomise and a random fill. Until it is chosen, every state is equally likely. */
  density: number | undefined;
  /** Present while the panel is open. */
  library: readonly LibraryEntry[] | undefined;

  constructor(listener: EditorListener, signal: AbortSignal) {
    this.link = new Link({
      frame: (frame) => {
        this.grid.show(frame);
        this.queue.proceed();
      },
      message: (message) => this.receive(message),
      failed: (reason) => listener.failed(reason),
    });
    const gridListener = { moved: () => this.hand.show(), drawn: () => listener.changed() };
    this.grid = new Grid((message) => this.link.send(message), gridListener, signal);
    this.hand = new Hand(this.grid);
  }

  /** For buttons, and for the keys that the page hears itself. */
  run(command: EditorCommand): void {
    this.queue.direct(() => perform(this, command, 1));
  }

  /** For the other controls. It takes its turn, like a command. */
  send(message: ToWorker): void {
    this.queue.direct(() => this.link.send(message));
  }

  changeSettings(change: SettingsChange): void {
    this.send({ type: 'change', intent: { kind: 'settings', change } });
  }

  showLibrary(isOpen: boolean): void {
    this.library = isOpen ? [] : undefined;
    tellExtension({ type: 'watch-library', isOpen });
    if (!isOpen && document.hasFocus()) this.grid.canvas.focus();
    this.grid.redraw();
  }

  private receive(message: ToWebview): void {
    const { grid, queue } = this;
    switch (message.type) {
      case 'perform':
        return queue.command(() => perform(this, message.command, message.count));
      case 'key-handled':
        return queue.keyHandled();
      case 'paste':
        return queue.command(() => grid.edit({ kind: 'paste', text: message.text, fileName: message.fileName }));
      case 'library':
        this.library &&= message.entries;
        return grid.redraw();
      case 'preferences':
        grid.hasShapes = message.preferences.colourShapes;
        this.wheel.preference = message.preferences.wheel;
        grid.redraw();
        return this.link.send(message);
      default:
        return this.link.send(message);
    }
  }
}
