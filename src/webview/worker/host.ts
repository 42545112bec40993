import { LifeError } from '../../engine/errors';
import { OutOfMemory } from '../../engine/limits';
import { FrameLimiter } from '../../engine/playback/frame-limiter';
import { unpackWorld, type World } from '../../engine/world/world';
import type { FromWebview, Shown, ToEngine } from '../../protocol';
import { Editing } from './editing';
import { isAct, type Action, type Breakage, type FromWorker, type ToWorker } from './messages';
import { Preview } from './preview';
import { Scene, type Parts } from './scene';
import { Session } from './session';
import { Study } from './study';

/** More than a screen shows, so that a frame is never waited for. */
const FRAMES_A_SECOND = 120;

/** All that the worker does: takes messages, hands them on, and answers with frames. */
export class Host {
  private parts: Parts | undefined;
  private readonly scene = new Scene();
  private breakage: Breakage | undefined;
  private isReadOnly = false;
  private isVisible = true;
  private pausesWhenSettled = false;
  private readonly seen = { acts: 0, strokes: 0, views: 0 };
  private readonly frames = new FrameLimiter(FRAMES_A_SECOND, () => this.postFrame());

  constructor(private readonly post: (message: FromWorker) => void) {
    this.send({ type: 'ready' });
  }

  /** A refusal becomes a notice. Anything else that is thrown is a fault, and the page starts a new worker. */
  receive(message: ToWorker): void {
    const { scene } = this;
    const wasCarrying = scene.aim.carried !== undefined;
    if (isAct(message)) this.seen.acts++;
    try {
      this.dispatch(message);
    } catch (error) {
      this.report(error);
    }
    const { session, editing, study } = this.parts ?? {};
    if (study) study.ending.pausesThere = this.pausesWhenSettled;
    session?.preview.playback.hold(scene.aim.isDragging || !this.isVisible);
    // A pointer that nothing follows is drawn by the page.
    const isFollowed =
      wasCarrying || scene.aim.carried !== undefined || editing?.isPasting === true || study?.followsPointer;
    if (message.type !== 'aim' || isFollowed) this.frames.request();
  }

  private dispatch(message: ToWorker): void {
    const { session, editing, study } = this.parts ?? {};
    switch (message.type) {
      case 'document':
        return this.load(message);
      case 'settled':
        return session?.settle(message.id, message.outcome);
      case 'history-moved':
        return session?.historyMoved();
      case 'saved':
        return session?.saved();
      case 'inherit':
        return session?.inherit(message.shown);
      case 'visibility':
        this.isVisible = message.isVisible;
        return;
      case 'preferences':
        this.pausesWhenSettled = message.preferences.pauseWhenSettled;
        return;
      case 'use-rule':
        return session?.change({ kind: 'settings', change: { rule: message.rule } });
      case 'go-to':
        return session?.preview.playback.jumpTo(message.generation);
      case 'compare':
        if (message.isUpdate && !study?.comparer) return;
        return study?.compareWith(unpackWorld(message.world), message.label);
      case 'ask-shown':
        return this.answerShown();
      case 'action':
        return this.perform(message.action);
      case 'speed':
        if (session) session.preview.playback.speed = message.speed;
        return;
      case 'view':
        this.seen.views++;
        this.scene.view = message.view;
        return;
      case 'aim':
        this.scene.aim = message.aim;
        return;
      case 'edit':
        return this.breakage ? undefined : editing?.perform(message.edit);
      case 'study':
        return study?.perform(message.request, editing?.selected);
      case 'stroke':
        this.seen.strokes++;
        return session?.paint(message.runs);
      case 'change':
        return session?.change(message.intent);
    }
  }

  private load({ content, isReadOnly, memoryMB }: Extract<ToEngine, { type: 'document' }>): void {
    this.isReadOnly = isReadOnly;
    this.breakage = content.kind === 'broken' ? content.breakage : undefined;
    try {
      if (content.kind === 'world') this.show(unpackWorld(content.world), memoryMB);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.breakage = {
        message: error.message,
        line: undefined,
        remedies: [],
        isOutOfMemory: error instanceof OutOfMemory,
      };
    }
    const session = this.parts?.session;
    if (!session) return;
    session.isEditable = !isReadOnly && !this.breakage;
    if (this.breakage) session.preview.playback.pause();
    if (content.kind === 'world') session.warn(content.warnings);
  }

  private show(world: World, memoryMB: number): void {
    const { session } = (this.parts ??= this.assemble(world, memoryMB));
    session.preview.memoryMB = memoryMB;
    session.confirm(world);
  }

  private assemble(world: World, memoryMB: number): Parts {
    const send = (message: FromWebview): void => this.send(message);
    const listener = {
      changed: (): void => {
        this.parts?.study.keepUp();
        this.frames.request();
      },
      failed: (error: unknown): void => this.report(error),
    };
    const session = new Session(new Preview(world, memoryMB, listener), send);
    return { session, editing: new Editing(session, send), study: new Study(session.preview, listener) };
  }

  /** Undo is the quickest way out of broken text, so the history keys work without a world too. */
  private perform(action: Action): void {
    if (this.parts && !this.breakage) this.parts.session.perform(action);
    else if (action === 'undo' || action === 'redo' || action === 'save')
      this.send({ type: 'command', command: action });
  }

  /** The extension waits for an answer, so it gets one whatever happens. */
  private answerShown(): void {
    let shown: Shown | undefined;
    try {
      shown = this.breakage ? undefined : this.parts?.session.shown();
    } finally {
      this.send({ type: 'shown', shown });
    }
  }

  private report(error: unknown): void {
    if (!(error instanceof LifeError) || !this.parts) throw error;
    this.parts.session.notice = {
      kind: 'trouble',
      message: error.message,
      isOutOfMemory: error instanceof OutOfMemory,
    };
  }

  private send(message: FromWebview): void {
    this.post({ type: 'relay', message });
  }

  private postFrame(): void {
    const { parts, breakage, isReadOnly } = this;
    if (!parts && !breakage) return;
    const shot = parts && this.scene.shoot(parts, (error) => this.report(error));
    const { notice, isStale = false, unwritten = 0 } = parts?.session ?? {};
    this.post({ type: 'frame', frame: { ...shot, ...this.seen, breakage, isReadOnly, notice, isStale, unwritten } });
  }
}
