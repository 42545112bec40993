import {
  FrameLimiter,
  Playback,
  Timeline,
  generationAfter,
  grouped,
  messageOf,
  nextSpeed,
  printable,
  sentence,
  type Size,
  type Speed,
  type World,
} from '../engine';
import { Display, type Screen } from './display';
import { FOOTER_LINES, keysLine, statusLine, wrapped } from './footer';
import { glyphsFor, type Glyphs } from './glyphs';
import { actionsIn, type PlayerAction } from './keys';
import { pictureLines } from './picture';
import { PlayerView } from './view';

/** A pseudoterminal cannot say that it is behind, so frames are limited to what any terminal can show. */
const FRAMES_A_SECOND = 30;

export interface Programme {
  readonly world: World;
  readonly title: string;
  readonly speed: Speed;
  readonly memoryMB: number;
  /** Ends after so many. */
  readonly generations?: number | undefined;
  /** Resolves to where the world was saved, or to `undefined` if the user thought better of it. */
  save(world: World): Promise<string | undefined>;
}

export type ExitReason = 'quit' | 'saved' | 'finished' | 'failed';

/** Plays a world on a screen: keys in, frames out. It has given the screen back by the time it calls `onEnd`. */
export class Player {
  private readonly timeline: Timeline;
  private readonly lastGeneration: number;
  private readonly playback: Playback;
  private readonly glyphs: Glyphs;
  private readonly view: PlayerView;
  private readonly display: Display;
  private state: 'playing' | 'saving' | 'ended' = 'playing';
  /** Shown in place of the keys, until the next one is pressed. */
  private message: string | undefined;
  private readonly frames = new FrameLimiter(FRAMES_A_SECOND, () => this.showFrame());

  /** A world that cannot be played is refused with a `LifeError`, before the screen is touched. */
  constructor(
    private readonly screen: Screen,
    private readonly programme: Programme,
    private readonly onEnd: (reason: ExitReason) => void,
  ) {
    const { world, speed, generations, memoryMB } = programme;
    this.timeline = new Timeline(world, { memoryMB });
    this.lastGeneration = generations === undefined ? Infinity : generationAfter(world.generation, generations);
    const listener = { changed: () => this.frames.request(), failed: (error: unknown) => this.report(error) };
    this.playback = new Playback(this.timeline, speed, listener, this.lastGeneration);
    this.glyphs = glyphsFor(world.rule, screen.colourDepth);
    this.view = new PlayerView(this.timeline, world.space, this.pixelSize());
    this.display = new Display(screen);
    this.playback.run();
  }

  input(data: string): void {
    for (const action of actionsIn(data)) {
      if (this.state !== 'playing') return;
      this.message = undefined;
      this.perform(action);
      this.frames.request();
    }
  }

  resize(): void {
    this.view.resize(this.pixelSize());
    this.display.forget();
    this.frames.request();
  }

  /** Lends the screen to the shell, until `takeScreen`. */
  leaveScreen(): void {
    if (this.state !== 'ended') this.display.close([]);
  }

  /** Draws everything again, whatever has become of the screen. */
  takeScreen(): void {
    if (this.state === 'ended') return;
    this.display.open();
    this.resize();
  }

  quit(): void {
    this.end('quit', []);
  }

  private perform(action: PlayerAction): void {
    const { playback, view } = this;
    const isPaused = playback.motion.kind === 'paused';
    const actions: Record<PlayerAction, () => void> = {
      run: () => (isPaused ? playback.run() : playback.pause()),
      step: () => (isPaused ? playback.step() : playback.pause()),
      back: () => playback.stepBack(),
      faster: () => (playback.speed = nextSpeed(playback.speed, 1, this.programme.world.space)),
      slower: () => (playback.speed = nextSpeed(playback.speed, -1, this.programme.world.space)),
      zoomIn: () => view.zoom(1),
      zoomOut: () => view.zoom(-1),
      fit: () => view.fit(),
      up: () => view.pan(0, -1),
      down: () => view.pan(0, 1),
      left: () => view.pan(-1, 0),
      right: () => view.pan(1, 0),
      save: () => void this.save(),
      suspend: () => this.screen.suspend?.(),
      quit: () => this.quit(),
    };
    actions[action]();
  }

  /** If saving fails the player stays, so that the world is not lost with it. */
  private async save(): Promise<void> {
    this.playback.pause();
    this.state = 'saving';
    this.message = 'Saving…';
    try {
      const world = this.timeline.now();
      const path = await this.programme.save(world);
      if (path === undefined) this.message = 'Not saved.';
      else this.end('saved', [`Saved generation ${grouped(world.generation)} to ${printable(path)}`]);
    } catch (error) {
      this.message = `Not saved: ${messageOf(error)}`;
    }
    this.resume();
  }

  private resume(): void {
    if (this.state === 'saving') this.state = 'playing';
    this.frames.request();
  }

  private report(error: unknown): void {
    this.message = `Stopped: ${messageOf(error)}`;
    // A run of a set length is a script's, and nobody may be there to press a key.
    if (this.lastGeneration !== Infinity) this.end('failed', [sentence(printable(messageOf(error)))]);
  }

  private showFrame(): void {
    const lines = this.frame();
    if (this.timeline.generation >= this.lastGeneration) this.end('finished', lines.slice(0, -1));
    else this.display.show(lines.slice(-this.screen.size.height));
  }

  private frame(): string[] {
    const { playback, view, glyphs, message } = this;
    const { universe } = this.timeline;
    const { width } = this.screen.size;
    const picture = pictureLines(view.pixels(), this.pictureSize(), glyphs, this.screen.colourDepth > 1);
    const status = {
      title: this.programme.title,
      settings: this.programme.world,
      generation: universe.generation,
      census: universe.census(),
      isRunning: playback.motion.kind === 'running',
      speed: playback.speed,
      cellsPerPixel: view.cellsPerPixel,
    };
    const footer = message === undefined ? [keysLine(status.isRunning, width)] : wrapped(printable(message), width);
    return [...picture.slice(footer.length - 1), statusLine(status, glyphs, width), ...footer];
  }

  /** In characters. */
  private pictureSize(): Size {
    const { width, height } = this.screen.size;
    return { width: Math.max(width, 1), height: Math.max(height - FOOTER_LINES, 1) };
  }

  private pixelSize(): Size {
    const { width, height } = this.pictureSize();
    const unit = this.glyphs.pixelsInCharacter;
    return { width: Math.max(Math.floor(width * unit.width), 1), height: height * unit.height };
  }

  private end(reason: ExitReason, farewell: readonly string[]): void {
    if (this.state === 'ended') return;
    this.state = 'ended';
    this.playback.dispose();
    this.frames.dispose();
    this.display.close(farewell);
    this.onEnd(reason);
  }
}
