import { advancing, generationAfter, grouped, proceed, timeSlice, type Job, type Universe } from '../engine';
import { ERASE_REST_OF_LINE } from '../terminal/ansi';

const REPORT_MILLISECONDS = 250;

/** A line that is written over and over, if standard error is a terminal. */
export class ProgressLine {
  private isShown = false;

  show(text: string): void {
    if (!process.stderr.isTTY) return;
    process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}${ERASE_REST_OF_LINE}`);
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) this.show('');
  }
}

/** Does a job to its end. One that takes a while shows how far it is. */
export function withProgress<Result>(job: Job<Result>, describe: (generation: number) => string): Result {
  const line = new ProgressLine();
  try {
    for (;;) {
      const step = proceed(job, timeSlice(REPORT_MILLISECONDS));
      if (step.done) return step.value;
      line.show(describe(step.value));
    }
  } finally {
    line.clear();
  }
}

export function advanceWithProgress(universe: Universe, generations: number): void {
  const target = generationAfter(universe.generation, generations);
  withProgress(advancing(universe, generations), (generation) => {
    const percent = Math.floor(100 * (1 - (target - generation) / generations));
    return `Generation ${grouped(generation)} of ${grouped(target)} (${percent}%)`;
  });
}
