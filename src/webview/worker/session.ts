import { withRuns, type Run } from '../../engine/cells/runs';
import { LifeError } from '../../engine/errors';
import { nextSpeed } from '../../engine/playback/speed';
import { paintable, patchBetween, type Intent } from '../../engine/world/intent';
import { packWorld, sameLife, sameSpace, unpackWorld, type World } from '../../engine/world/world';
import type { Complaint, FromWebview, Outcome, Shown } from '../../protocol';
import { Ledger, type Sent } from './ledger';
import type { Action, Notice } from './messages';
import type { Preview } from './preview';

/** Keeps one editor's preview in step with the document: what each of the user's acts means, and what is sent. */
export class Session {
  notice: Notice | undefined;
  /** False while the document is read-only or broken. */
  isEditable = true;
  private readonly ledger: Ledger;
  private historyMoves = 0;
  private warned: readonly string[] = [];

  constructor(
    readonly preview: Preview,
    private readonly send: (message: FromWebview) => void,
  ) {
    this.ledger = new Ledger(preview.base);
  }

  /** Whether the world on screen is about to be replaced, so that an edit worked out from it would be wrong. */
  get isStale(): boolean {
    return this.historyMoves > 0 || this.ledger.isAwaitingChange;
  }

  get unwritten(): number {
    return this.ledger.pendingCount;
  }

  historyMoved(): void {
    this.historyMoves = Math.max(this.historyMoves - 1, 0);
  }

  /** Receiving a world never sends an edit. */
  confirm(world: World): void {
    this.ledger.confirmed = world;
    this.reconcile(this.unwritten > 0);
  }

  settle(id: number, { isApplied, refusal }: Outcome): void {
    const { intent, preview } = this.ledger.settle(id) ?? {};
    const isStillItsRun = intent?.kind === 'replace' && sameLife(unpackWorld(intent.from), this.ledger.expected());
    if (!isApplied && isStillItsRun) this.preview.restart(this.ledger.expected(), preview);
    else this.reconcile(true);
    if (refusal !== undefined) this.notice = { kind: 'trouble', message: `nothing was changed: ${refusal}` };
  }

  /** Each warning is shown once, though the document repeats it with every change. */
  warn(warnings: readonly Complaint[]): void {
    const isNew = warnings.some(({ message }) => !this.warned.includes(message));
    this.warned = warnings.map(({ message }) => message);
    if (isNew || this.notice?.kind === 'warnings') {
      this.notice = warnings.length > 0 ? { kind: 'warnings', warnings } : undefined;
    }
  }

  saved(): void {
    const { preview } = this;
    if (!preview.isAhead) return;
    preview.playback.pause();
    this.notice = { kind: 'preview-not-saved', saved: preview.base.generation, shown: preview.universe.generation };
  }

  inherit({ world, speed = Infinity }: Shown): void {
    const { preview } = this;
    preview.playback.speed = speed;
    if (world.generation > preview.base.generation) preview.restart(preview.base, unpackWorld(world));
    this.saved();
  }

  shown(): Shown {
    const { speed } = this.preview.playback;
    return { world: packWorld(this.preview.shown()), speed: speed === Infinity ? undefined : speed };
  }

  paint(stroke: readonly Run[]): void {
    const runs = paintable(this.preview.base, stroke);
    if (runs.length > 0) this.sayingIfKept(() => this.commitRuns(runs));
  }

  /** Makes `world`, which is `shown` with a change, the document's world, in one edit. */
  edit(shown: World, world: World): void {
    if (sameLife(shown, world)) return;
    this.sayingIfKept(() => {
      this.checkEditable();
      const intent = this.replacing(world) ?? patchBetween(shown.cells, world.cells);
      this.preview.restart(world);
      this.submit({ intent, preview: shown });
    });
  }

  /** Changes the document's world, not the generation on screen, so the preview starts again. */
  change(intent: Intent): void {
    this.checkEditable();
    this.notice = undefined;
    // If the document is blank already, no new world will arrive to end the preview.
    if (intent.kind === 'clear') this.preview.reset();
    this.submit({ intent });
  }

  perform(action: Action): void {
    const { preview } = this;
    const keep = (): void => (preview.isAhead ? this.commitRuns([]) : undefined);
    const changeSpeed = (direction: 1 | -1): void => {
      preview.playback.speed = nextSpeed(preview.playback.speed, direction, preview.base.space);
    };
    const undoEdit = (): void => {
      preview.reset();
      this.moveHistory('undo');
    };
    const actions: Record<Action, () => void> = {
      'run-or-pause': () => (preview.isMoving ? preview.playback.pause() : preview.playback.run()),
      faster: () => changeSpeed(1),
      slower: () => changeSpeed(-1),
      pause: () => preview.playback.pause(),
      step: () => preview.playback.step(),
      'step-back': () => preview.playback.stepBack(),
      reset: () => (preview.isAhead ? preview.reset() : preview.forgetRun()),
      keep,
      undo: () => (preview.isAhead ? preview.reset() : undoEdit()),
      'undo-edit': undoEdit,
      redo: () => this.moveHistory('redo'),
      save: () => this.send({ type: 'command', command: 'save' }),
      'keep-and-save': () => {
        keep();
        actions.save();
      },
      'save-as-new': () => this.send({ type: 'save-as-new', world: packWorld(preview.shown()) }),
      'go-to-generation': () =>
        this.send({ type: 'ask-generation', current: preview.universe.generation, earliest: preview.base.generation }),
      dismiss: () => undefined,
    };
    this.notice = undefined;
    actions[action]();
  }

  checkEditable(): void {
    if (!this.isEditable) throw new LifeError('this world cannot be changed here');
  }

  /** Makes what is on screen, with `runs` painted on it, the document's world, in one edit. */
  private commitRuns(runs: readonly Run[]): void {
    this.checkEditable();
    const shown = this.preview.shown();
    const world = { ...shown, cells: withRuns(shown.cells, runs) };
    const intent = this.replacing(world) ?? { kind: 'paint', runs };
    this.preview.commit(world, runs);
    this.submit({ intent, preview: shown });
  }

  private submit(sent: Sent): void {
    this.send({ type: 'intent', id: this.ledger.add(sent), intent: sent.intent });
  }

  private moveHistory(command: 'undo' | 'redo'): void {
    this.historyMoves++;
    this.send({ type: 'command', command });
  }

  /** The intent for a world that differs from the document's in more than its cells. */
  private replacing(world: World): Intent | undefined {
    const { base, isAhead } = this.preview;
    if (!isAhead && sameSpace(base.space, world.space)) return undefined;
    return { kind: 'replace', from: packWorld(base), to: packWorld(world) };
  }

  private sayingIfKept(commit: () => void): void {
    const { isAhead } = this.preview;
    commit();
    this.notice = isAhead ? { kind: 'kept-by-editing', generation: this.preview.base.generation } : undefined;
  }

  /** A change to the world shows at once, and stops the run unless it came from here. Reformatting changes nothing. */
  private reconcile(isOwnChange: boolean): void {
    const { preview } = this;
    const expected = this.ledger.expected();
    if (sameLife(expected, preview.base)) {
      preview.base = expected;
      return;
    }
    if (!isOwnChange) preview.playback.pause();
    this.notice = undefined;
    preview.restart(expected);
  }
}
