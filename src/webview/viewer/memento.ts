import { FrameLimiter, embedWorld, embeddedWorld, type Camera } from '../../engine';
import type { Viewer } from './viewer';

const SAVES_A_SECOND = 4;

/** The worlds are there only if they differ from the original. */
interface Saved {
  readonly painted: string | undefined;
  readonly shown: string | undefined;
  readonly isRunning: boolean;
  /** As text, since JSON has no `Infinity`. */
  readonly speed: string;
  readonly camera: Camera | undefined;
}

/**
 * Carries a viewer over a reload. VS Code loads a preview afresh when its tab comes back to the front, and when a
 * linked file changes. The new page starts before the old one has gone, so the state must be saved all along.
 */
export class Memento {
  private readonly name: string;
  private readonly saves = new FrameLimiter(SAVES_A_SECOND, () => this.save());
  private last = '';

  constructor(
    key: string,
    private readonly viewer: Viewer,
    signal: AbortSignal,
  ) {
    this.name = `life ${hashOf(key)}`;
    signal.addEventListener('abort', () => {
      this.saves.dispose();
      withStorage((storage) => storage.removeItem(this.name));
    });
  }

  /** Returns whether there was anything to restore. */
  restore(): boolean {
    const text = withStorage((storage) => storage.getItem(this.name));
    if (!text) return false;
    const { painted, shown, isRunning, speed, camera } = JSON.parse(text) as Saved;
    const { player, grid, original } = this.viewer;
    const base = painted ? embeddedWorld(painted) : original;
    player.preview.restart(base, shown ? embeddedWorld(shown) : base);
    this.viewer.setSpeed(Number(speed));
    if (isRunning) player.preview.playback.run();
    grid.lookFrom(camera);
    return true;
  }

  /** Call whenever the viewer may have changed. */
  keepUp(): void {
    this.saves.request();
  }

  private save(): void {
    const { player, grid, isPainted } = this.viewer;
    const { preview } = player;
    // Until then the grid has not taken up the camera that was restored.
    if (!grid.frame) return;
    const { motion, speed } = preview.playback;
    const camera = grid.navigator.isFitted ? undefined : grid.navigator.camera;
    const settings = { isRunning: motion.kind === 'running', speed: String(speed), camera };
    const state = JSON.stringify([preview.moment, settings]);
    if (state === this.last) return;
    this.last = state;
    const saved: Saved = {
      ...settings,
      painted: isPainted ? embedWorld(preview.base) : undefined,
      shown: preview.isAhead ? embedWorld(preview.shown()) : undefined,
    };
    withStorage((storage) => storage.setItem(this.name, JSON.stringify(saved)));
  }
}

/** A browser may refuse its storage, or have none left. The viewer then only starts afresh. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** FNV-1a, with the length beside it. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length} ${hash}`;
}
