// Editors' workers joined to a real document model, with every message taking a moment, as in VS Code.
import { afterEach, beforeEach, vi } from 'vitest';
import { LifeError } from '../../src/engine/errors';
import { readWorld } from '../../src/engine/formats/read';
import { writeWorldFile } from '../../src/engine/formats/world-file/write';
import { stateShown } from '../../src/engine/view/raster';
import { packWorld } from '../../src/engine/world/world';
import { WorldModel } from '../../src/extension/document/model';
import { checkMessage } from '../../src/extension/editor/incoming';
import { Host } from '../../src/webview/worker/host';
import { draw, picture } from './pictures';
import { FakeDocument } from './text-source';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

export const UPRIGHT = '..... ..O.. ..O.. ..O.. .....';
export const FLAT = '..... ..... .OOO. ..... .....';
export const wait = (milliseconds = 50) => vi.advanceTimersByTimeAsync(milliseconds);

class Editor {
  frame;
  readonly sent = [];
  readonly refused = [];
  private readonly host: Host;

  constructor(
    private readonly document: FakeDocument,
    private readonly model: WorldModel,
    private readonly options = {},
  ) {
    this.host = new Host((message) => {
      if (message.type === 'frame') this.frame = message.frame;
      else setTimeout(() => this.inExtension(checkMessage(message.message)), 2);
    });
    document.listeners.add(() => this.postDocument());
    this.send({
      type: 'view',
      view: { camera: { x: 0, y: 0, scale: 1 }, screen: { width: 40, height: 40 }, ...options },
    });
  }

  get generation() {
    return this.frame.status.generation;
  }

  get cells() {
    return this.rowsOf(this.frame.picture);
  }

  get ghost() {
    return this.frame.ghost && this.rowsOf(this.frame.ghost.picture);
  }

  private rowsOf(picture) {
    const { space, rule } = this.frame.status.settings;
    const { width, height } = space;
    const row = (_, y: number) =>
      Array.from({ length: width }, (_, x) => rule.states[stateShown(picture, { x, y })].symbol).join('');
    return Array.from({ length: height }, row).join(' ');
  }

  send(message) {
    this.host.receive(message);
  }

  act(...actions: string[]) {
    for (const action of actions) this.send({ type: 'action', action });
  }

  aim(aim) {
    this.send({ type: 'aim', aim: { brush: 1, isDragging: false, ...aim } });
  }

  edit(...edits) {
    for (const edit of edits) this.send({ type: 'edit', edit: typeof edit === 'string' ? { kind: edit } : edit });
  }

  paint(x: number, y: number) {
    this.send({ type: 'stroke', runs: [{ x, y, length: 1, state: 1 }] });
  }

  private post(message) {
    setTimeout(() => this.send(message), 2);
  }

  private postDocument() {
    const file = this.model.read();
    const content =
      file instanceof LifeError
        ? { kind: 'broken', breakage: file }
        : { kind: 'world', world: packWorld(file.world), warnings: file.warnings };
    this.post({ type: 'document', content, isReadOnly: false, memoryMB: 100, ...this.options });
  }

  private async inExtension(message) {
    const { document, model } = this;
    this.sent.push(message);
    if (message.type === 'ready') this.postDocument();
    if (message.type === 'intent') {
      const outcome = await model
        .edit(message.intent, async () => undefined)
        .then(
          (isApplied) => ({ isApplied }),
          (error) => ({ isApplied: false, refusal: error.message }),
        );
      if (outcome.refusal) this.refused.push(message.intent);
      this.post({ type: 'settled', id: message.id, outcome });
    }
    if (message.command === 'undo') {
      await model.enqueue(() => document.undo());
      this.post({ type: 'history-moved' });
    }
    if (message.command === 'save') {
      await model.enqueue(() => (document.saved = document.text()));
      this.post({ type: 'saved' });
    }
  }
}

export async function open(text = writeWorldFile(picture(UPRIGHT)), options = {}) {
  const document = new FakeDocument(text);
  const model = new WorldModel(document);
  const [editor, other] = [new Editor(document, model, options), new Editor(document, model, options)];
  await wait();
  const held = (source = document.text()) => {
    const { world } = readWorld(source);
    return [world.generation, draw(world).join(' ')];
  };
  return { document, editor, other, held };
}
