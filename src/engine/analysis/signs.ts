// What a run of populations hints at. A proof is slow, so it is tried only on such a sign.

/** A short period must have held for so many generations, unless the run is short too. */
const GOOD_WHILE = 64;

/** The shortest period that the last populations have kept to, at least twice over. */
export function periodAtEnd(populations: readonly number[]): number | undefined {
  return firstPeriod(populations.length, 2, (at, period) => populations[at] === populations[at - period]);
}

/**
 * The shortest period in which the last populations have risen by as much as in the period before. That amount may vary
 * with the phase, as the population of what is made does.
 */
export function growthAtEnd(populations: readonly number[]): number | undefined {
  const gain = (at: number, period: number): number => (populations[at] ?? 0) - (populations[at - period] ?? 0);
  return firstPeriod(
    populations.length,
    1,
    (at, period) => gain(at, period) > 0 && gain(at, period) === gain(at - period, period),
  );
}

function firstPeriod(length: number, laps: number, holds: (at: number, period: number) => boolean): number | undefined {
  for (let period = 1; 3 * period <= length; period++) {
    const needed = Math.max(laps * period, Math.min(length >> 2, GOOD_WHILE));
    let matched = 0;
    while (matched < needed && holds(length - 1 - matched, period)) matched++;
    if (matched === needed) return period;
  }
  return undefined;
}
