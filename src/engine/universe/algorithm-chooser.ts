// When to change between tiles and HashLife. All times are milliseconds spent in stepping.
//
// What tiles will cost can be told from what they have cost. What HashLife will cost cannot be told without trying,
// and it starts slowly. So it gets trials, each twice as long as the last, and keeps the lead while it is the faster.

/** A trial must outweigh the change there and back, which takes time for each tile. */
const SHORTEST_TRIAL = 2;
const TRIAL_A_TILE = 0.02;
/** What an awake tile costs for a generation, until that has been measured. */
const TILE_GENERATION = 0.0001;
/** HashLife gains nothing on fewer generations than this at a time. */
const SHORTEST_JUMP = 32;
/** Tiles run this many times as long as the next trial before it is held, unless they have very far to go. */
const MOST_PATIENCE = 64;
/** With so many trials' worth of time still ahead of the tiles, the two algorithms get equal shares. */
const HOPELESS = 256;
/** The last few generations of a jump are not worth a change, but a run of short requests is. */
const MOST_SLOW_LAPS = 4;

export class AlgorithmChooser {
  private losses = 0;
  private slowLaps = 0;
  private tiles = 0;
  private tileGeneration = TILE_GENERATION;
  /** The time since the last change of algorithm. */
  private stint = 0;
  /** The part of the stint that will be judged next. */
  private lap = { time: 0, generations: 0 };

  /** An algorithm starts, on a pattern that occupies so many tiles. */
  begin(tiles: number): void {
    this.tiles = tiles;
    this.stint = 0;
    this.slowLaps = 0;
    this.lap = { time: 0, generations: 0 };
  }

  record(time: number, generations: number): void {
    this.stint += time;
    this.lap.time += time;
    this.lap.generations += generations;
  }

  /** How long until the next judgement. Laps lengthen, so that one slow stretch does not undo a long lead. */
  lapLeft(remaining: number): number {
    const length = remaining < SHORTEST_JUMP ? this.firstTrial : Math.max(this.trial, (this.stint - this.lap.time) / 2);
    return length - this.lap.time;
  }

  /** Ends a lap on tiles. */
  shouldTryHashLife(remaining: number, tiles: number): boolean {
    const cost = this.endLap(tiles, 0);
    this.tileGeneration = cost / Math.max(tiles, 1);
    const patience = Math.min((HOPELESS * this.trial) / (remaining * cost), MOST_PATIENCE);
    return remaining >= SHORTEST_JUMP && this.stint >= patience * this.trial;
  }

  /** Ends a lap on HashLife, which is credited with the stride that it is in. `tiles` is infinite if too many. */
  hasHashLifeLost(remaining: number, stride: number, tiles: number): boolean {
    const cost = this.endLap(tiles, Math.min(stride, remaining));
    this.slowLaps = cost > this.tileGeneration * Math.max(tiles, 1) ? this.slowLaps + 1 : 0;
    return this.slowLaps >= (remaining * cost > this.firstTrial ? 1 : MOST_SLOW_LAPS);
  }

  /** HashLife has been slower, or has run out of memory. */
  concede(): void {
    this.losses++;
  }

  private get firstTrial(): number {
    return SHORTEST_TRIAL + TRIAL_A_TILE * this.tiles;
  }

  private get trial(): number {
    return this.firstTrial * 2 ** this.losses;
  }

  /** Returns the lap's time for a generation. */
  private endLap(tiles: number, credit: number): number {
    const { time, generations } = this.lap;
    this.lap = { time: 0, generations: 0 };
    if (tiles < Infinity) this.tiles = tiles;
    return time / Math.max(generations + credit, 1);
  }
}
