import { cycleOf, type Cycle } from '../../../engine/analysis/cycles';
import { RepeatWatch } from '../../../engine/analysis/repeat-watch';
import type { Preview } from '../preview';
import type { Background } from './background';

/** Notices when a run has died or begun to repeat. */
export class Ending {
  cycle: Cycle | undefined;
  pausesThere = false;
  private watch: RepeatWatch | undefined;
  private lookedAt: string | undefined;

  constructor(
    private readonly preview: Preview,
    private readonly background: Background,
  ) {}

  forget(): void {
    this.background.stop();
    this.cycle = undefined;
    this.watch = undefined;
  }

  look(): void {
    const { preview, background } = this;
    if (this.cycle || background.isBusy || !preview.isAhead || this.lookedAt === preview.moment) return;
    this.lookedAt = preview.moment;
    const suspicion = (this.watch ??= new RepeatWatch(preview.base)).look(preview.timeline);
    if (!suspicion) return;
    background.start(cycleOf(preview.base, suspicion.world, suspicion.span, preview.memoryMB), (cycle) => {
      this.cycle = cycle;
      // The proof takes a while, and the run has gone on meanwhile.
      if (cycle && this.pausesThere && preview.playback.motion.kind === 'running') {
        preview.playback.jumpTo(cycle.since + (cycle.isEmpty ? 0 : cycle.period));
      }
    });
  }
}
