import { advancing, generationAfter, grouped, proceed, timeSlice, type Job, type Universe } from '../engine';
import { ERASE_REST_OF_LINE } from '../terminal/ansi';

const REPORT_MILLISECONDS = 250;

/** Does a job to its end. One that takes a while shows how far it is, if standard error is a terminal. */
export function withProgress<Result>(job: Job<Result>, describe: (generation: number) => string): Result {
  let hasReported = false;
  try {
    for (;;) {
      const step = proceed(job, timeSlice(REPORT_MILLISECONDS));
      if (step.done) return step.value;
      if (!process.stderr.isTTY) continue;
      process.stderr.write(
        `\r${describe(step.value).slice(0, (process.stderr.columns || 80) - 1)}${ERASE_REST_OF_LINE}`,
      );
      hasReported = true;
    }
  } finally {
    if (hasReported) process.stderr.write(`\r${ERASE_REST_OF_LINE}`);
  }
}

export function advanceWithProgress(universe: Universe, generations: number): void {
  const target = generationAfter(universe.generation, generations);
  withProgress(advancing(universe, generations), (generation) => {
    const percent = Math.floor(100 * (1 - (target - generation) / generations));
    return `Generation ${grouped(generation)} of ${grouped(target)} (${percent}%)`;
  });
}
