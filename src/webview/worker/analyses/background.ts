import { startJob, type Job, type PlaybackListener } from '../../../engine';

/** Runs one job at a time beside the playback. */
export class Background {
  private stopJob: (() => void) | undefined;

  constructor(private readonly listener: PlaybackListener) {}

  get isBusy(): boolean {
    return this.stopJob !== undefined;
  }

  /** Drops the job before it. */
  start<Result>(
    job: Job<Result>,
    finished?: (result: Result) => void,
    progressed?: (generation: number) => void,
  ): void {
    this.stop();
    this.stopJob = startJob(job, {
      progressed: (generation) => {
        progressed?.(generation);
        this.listener.changed();
      },
      finished: (result) => {
        this.stop();
        finished?.(result);
        this.listener.changed();
      },
      failed: (error) => {
        // It stays busy, so that whoever starts a job whenever it is idle does not fail again and again.
        this.listener.failed(error);
        this.listener.changed();
      },
    });
  }

  stop(): void {
    this.stopJob?.();
    this.stopJob = undefined;
  }
}
