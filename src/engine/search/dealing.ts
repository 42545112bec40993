// Sharing the soups of a search among threads, which are the host's to make.
import { addHaul, emptyHaul, type Haul } from './haul';
import type { Batch } from './searcher';

/** Sends a batch to one thread, whose `SoupSearcher` runs it, and resolves to what it found. */
export type SearchThread = (batch: Batch) => Promise<Haul>;

const SOUPS_A_BATCH = 128;

export class SoupDealer {
  /** All that has been found so far. To stop a search, end its threads and read this. */
  readonly haul = emptyHaul();
  private dealt = 0;

  constructor(
    private readonly soups: number,
    private readonly progressed: (haul: Haul) => void,
  ) {}

  async run(threads: readonly SearchThread[]): Promise<void> {
    await Promise.all(threads.map((thread) => this.keepBusy(thread, threads.length)));
  }

  private async keepBusy(thread: SearchThread, threads: number): Promise<void> {
    while (this.dealt < this.soups) {
      // The last batches are small, so that the threads end together.
      const share = Math.min(Math.ceil((this.soups - this.dealt) / (2 * threads)), SOUPS_A_BATCH);
      for (let from = this.dealt, to = (this.dealt += share); from < to;) {
        const found = await thread({ from, to, record: this.haul.longest?.at ?? 0 });
        addHaul(this.haul, found);
        from += found.soups;
        this.progressed(this.haul);
      }
    }
  }
}
