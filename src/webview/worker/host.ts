import { LifeError } from '../../engine/errors';
import { OutOfMemory } from '../../engine/limits';
import { FrameLimiter } from '../../engine/playback/frame-limiter';
import { following, layOut } from '../../engine/view/camera';
import { Raster, type Picture } from '../../engine/view/raster';
import { unpackWorld, type World } from '../../engine/world/world';
import type { FromWebview, Shown, ToEngine } from '../../protocol';
import { Editing } from './editing';
import type { Action, Aim, Breakage, FromWorker, Status, ToWorker, View } from './messages';
import { Preview } from './preview';
import { Session } from './session';

/** More than a screen shows, so that a frame is never waited for. */
const FRAMES_A_SECOND = 120;

/** All that the worker does: takes messages, hands them to the session, and answers with frames. */
export class Host {
  /** There is none until the document has held a world. */
  private session: Session | undefined;
  private editing: Editing | undefined;
  private breakage: Breakage | undefined;
  private isReadOnly = false;
  private view: View | undefined;
  private isVisible = true;
  private aim: Aim = { cell: undefined, brush: 1, isDragging: false, carried: undefined };
  private readonly seen = { strokes: 0, edits: 0, views: 0 };
  private readonly frames = new FrameLimiter(FRAMES_A_SECOND, () => this.postFrame());

  constructor(private readonly post: (message: FromWorker) => void) {
    this.send({ type: 'ready' });
  }

  /** A refusal becomes a notice. Anything else that is thrown is a fault, and the page starts a new worker. */
  receive(message: ToWorker): void {
    const { carried } = this.aim;
    try {
      this.dispatch(message);
    } catch (error) {
      this.report(error);
    }
    this.session?.preview.playback.hold(this.aim.isDragging || !this.isVisible);
    // A pointer that carries nothing is drawn by the page.
    if (message.type !== 'aim' || this.aim.carried || carried || this.editing?.isPasting) this.frames.request();
  }

  private dispatch(message: ToWorker): void {
    const { session } = this;
    switch (message.type) {
      case 'document':
        return this.load(message);
      case 'settled':
        return session?.settle(message.id, message.outcome);
      case 'saved':
        return session?.saved();
      case 'inherit':
        return session?.inherit(message.shown);
      case 'visibility':
        this.isVisible = message.isVisible;
        return;
      case 'use-rule':
        return session?.change({ kind: 'settings', change: { rule: message.rule } });
      case 'go-to':
        return session?.preview.goTo(message.generation);
      case 'ask-shown':
        return this.answerShown();
      case 'action':
        return this.perform(message.action);
      case 'speed':
        if (session) session.preview.playback.speed = message.speed;
        return;
      case 'view':
        this.seen.views++;
        this.view = message.view;
        return;
      case 'aim':
        this.aim = message.aim;
        return;
      case 'edit':
        this.seen.edits++;
        return this.breakage ? undefined : this.editing?.perform(message.edit);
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
    if (this.session) this.session.isEditable = !isReadOnly && !this.breakage;
    if (this.breakage) this.session?.preview.playback.pause();
    if (content.kind === 'world') this.session?.warn(content.warnings);
  }

  private show(world: World, memoryMB: number): void {
    const listener = { changed: () => this.frames.request(), failed: (error: unknown) => this.report(error) };
    this.session ??= new Session(new Preview(world, memoryMB, listener), (message) => this.send(message));
    this.editing ??= new Editing(this.session, (message) => this.send(message));
    this.session.preview.memoryMB = memoryMB;
    this.session.confirm(world);
  }

  /** Undo is the quickest way out of broken text, so the history keys work without a world too. */
  private perform(action: Action): void {
    if (this.session && !this.breakage) this.session.perform(action);
    else if (action === 'undo' || action === 'redo' || action === 'save')
      this.send({ type: 'command', command: action });
  }

  /** The extension waits for an answer, so it gets one whatever happens. */
  private answerShown(): void {
    let shown: Shown | undefined;
    try {
      shown = this.breakage ? undefined : this.session?.shown();
    } finally {
      this.send({ type: 'shown', shown });
    }
  }

  private report(error: unknown): void {
    if (!(error instanceof LifeError) || !this.session) throw error;
    this.session.notice = { kind: 'trouble', message: error.message, isOutOfMemory: error instanceof OutOfMemory };
  }

  private send(message: FromWebview): void {
    this.post({ type: 'relay', message });
  }

  private postFrame(): void {
    const { session, breakage, isReadOnly } = this;
    if (!session && !breakage) return;
    const status = session?.preview.status();
    const picture = status && this.draw(status);
    const camera = this.view?.camera;
    const middle = camera && { x: Math.floor(camera.x), y: Math.floor(camera.y) };
    const { selection, pasting, ghost } =
      (picture && middle && this.editing?.draw(this.aim, picture.viewport, middle)) ?? {};
    const frame = {
      selection,
      pasting,
      ghost,
      status,
      breakage,
      isReadOnly,
      notice: session?.notice,
      picture,
      camera,
      ...this.seen,
    };
    this.post({ type: 'frame', frame });
  }

  private draw({ bounds }: Status): Picture | undefined {
    if (!this.view) return undefined;
    const { camera, screen, isFollowing } = this.view;
    if (isFollowing && !this.aim.isDragging) this.view = { ...this.view, camera: following(camera, screen, bounds) };
    const raster = new Raster(layOut(this.view.camera, screen).viewport);
    this.session?.preview.universe.draw(raster);
    return raster;
  }
}
