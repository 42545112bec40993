import { LifeError } from '../../engine/errors';
import { applyIntent, type Intent } from '../../engine/world/intent';
import type { World } from '../../engine/world/world';

export interface Sent {
  readonly intent: Intent;
  /** For a `replace`: the generation that was on screen, to go back to if it is refused. */
  readonly preview?: World | undefined;
}

/** The document's world as last reported, and the intents that are still on their way to it. */
export class Ledger {
  private readonly pending = new Map<number, Sent>();
  private nextId = 0;

  constructor(public confirmed: World) {}

  get pendingCount(): number {
    return this.pending.size;
  }

  /** Whether the document is about to change in a way that cannot be shown until it has. */
  get isAwaitingChange(): boolean {
    return [...this.pending.values()].some(({ intent }) => !isForeseeable(intent));
  }

  add(sent: Sent): number {
    this.pending.set(this.nextId, sent);
    return this.nextId++;
  }

  settle(id: number): Sent | undefined {
    const sent = this.pending.get(id);
    this.pending.delete(id);
    return sent;
  }

  /**
   * What the document will hold once the strokes and kept generations have landed. One may be in `confirmed` already,
   * and does no harm twice. Other intents may ask the user or be refused, so they show only when they are confirmed.
   */
  expected(): World {
    let world = this.confirmed;
    for (const { intent } of this.pending.values()) {
      try {
        if (isForeseeable(intent)) world = applyIntent(world, intent);
      } catch (error) {
        if (!(error instanceof LifeError)) throw error;
      }
    }
    return world;
  }
}

function isForeseeable({ kind }: Intent): boolean {
  return kind === 'paint' || kind === 'patch' || kind === 'replace';
}
