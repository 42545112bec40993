import { PopulationLog, type Sample } from '../../../engine/analysis/population-log';
import { NoRoomForStudy, isOverdrawn } from '../../../engine/universe/allowance';
import type { Preview } from '../preview';
import type { Background } from './background';

const NAME = 'the population graph';

/** Keeps the population graph level with the timeline, for as long as it is open. */
export class Graph {
  private isOpen = false;
  private log: PopulationLog | undefined;
  private loggedTo: number | undefined;

  constructor(
    private readonly preview: Preview,
    private readonly background: Background,
  ) {}

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.forget();
  }

  forget(): void {
    this.background.stop();
    this.log?.dispose();
    this.log = undefined;
    this.loggedTo = undefined;
  }

  samples(): readonly Sample[] | undefined {
    const { preview, background } = this;
    if (!this.isOpen) return undefined;
    const memory = preview.shareFor(NAME);
    // A log that has caught up takes no step at which it would notice this for itself.
    if (isOverdrawn(memory)) throw new NoRoomForStudy(NAME, preview.memoryMB);
    const log = (this.log ??= new PopulationLog(preview.base, memory));
    if (!background.isBusy && this.loggedTo !== preview.timeline.furthest) {
      this.loggedTo = preview.timeline.furthest;
      background.start(log.extend(() => preview.timeline.furthest));
    }
    return log.samples;
  }
}
