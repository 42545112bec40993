import { PopulationLog, type Sample } from '../../../engine/analysis/population-log';
import type { Preview } from '../preview';
import type { Background } from './background';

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
    this.log = undefined;
    this.loggedTo = undefined;
  }

  samples(): readonly Sample[] | undefined {
    const { preview, background } = this;
    if (!this.isOpen) return undefined;
    const log = (this.log ??= new PopulationLog(preview.base, preview.memoryMB));
    if (!background.isBusy && this.loggedTo !== preview.timeline.furthest) {
      this.loggedTo = preview.timeline.furthest;
      background.start(log.extend(() => preview.timeline.furthest));
    }
    return log.samples;
  }
}
