import type { Run } from '../../engine/cells/runs';
import { Playback, type PlaybackListener } from '../../engine/playback/playback';
import { DEFAULT_SPEED } from '../../engine/playback/speed';
import { startUniverse, worldNow } from '../../engine/universe/start';
import type { Universe } from '../../engine/universe/universe';
import { settingsOf, type World } from '../../engine/world/world';
import type { Status } from './messages';

/** A world being run for the user to watch. Running it never touches the document. */
export class Preview {
  readonly playback: Playback;
  universe: Universe;

  /** `base` is the document's world, which the universe has evolved from. */
  constructor(
    public base: World,
    public memoryMB: number,
    listener: PlaybackListener,
  ) {
    this.universe = startUniverse(base, memoryMB);
    this.playback = new Playback(this.universe, DEFAULT_SPEED, listener);
  }

  /** Whether a later generation than the document's is on screen. */
  get isAhead(): boolean {
    return this.universe.generation !== this.base.generation;
  }

  get isMoving(): boolean {
    return this.playback.motion.kind !== 'paused';
  }

  shown(): World {
    return this.isAhead ? worldNow(this.base, this.universe) : this.base;
  }

  status(): Status {
    const { base, universe, playback } = this;
    return {
      settings: settingsOf(base),
      generation: universe.generation,
      census: universe.census(),
      bounds: base.space.edges === 'unbounded' ? universe.bounds() : undefined,
      motion: playback.motion,
      speed: playback.speed,
    };
  }

  /** Starts again, from `base` or from a later generation of it. A run goes on running. */
  restart(base: World, from = base): void {
    this.universe = startUniverse(from, this.memoryMB);
    this.base = base;
    this.playback.replace(this.universe);
  }

  reset(): void {
    this.playback.pause();
    if (this.isAhead) this.restart(this.base);
  }

  /** An earlier generation is reached by running again from the document's. */
  goTo(generation: number): void {
    if (generation < this.universe.generation) this.reset();
    this.playback.jumpTo(Math.max(generation, this.base.generation));
  }

  /** Takes `world`, which is what is on screen with `runs` painted on it, as the document's. */
  commit(world: World, runs: readonly Run[]): void {
    this.universe.paint(runs);
    this.base = world;
  }
}
