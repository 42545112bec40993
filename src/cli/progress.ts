import { grouped } from '../engine/phrases';
import { generationAfter } from '../engine/universe/start';
import { timeSlice, type Universe } from '../engine/universe/universe';
import { ERASE_REST_OF_LINE } from '../terminal/ansi';

const REPORT_MILLISECONDS = 250;

/** Advances all the way. A run that takes a while shows how far it is, if standard error is a terminal. */
export function advanceWithProgress(universe: Universe, generations: number): void {
  const target = generationAfter(universe.generation, generations);
  let hasReported = false;
  try {
    for (;;) {
      universe.advance(target - universe.generation, timeSlice(REPORT_MILLISECONDS));
      if (universe.generation === target) return;
      if (!process.stderr.isTTY) continue;
      const percent = Math.floor(100 * (1 - (target - universe.generation) / generations));
      const line = `Generation ${grouped(universe.generation)} of ${grouped(target)} (${percent}%)`;
      process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}${ERASE_REST_OF_LINE}`);
      hasReported = true;
    }
  } finally {
    if (hasReported) process.stderr.write(`\r${ERASE_REST_OF_LINE}`);
  }
}
