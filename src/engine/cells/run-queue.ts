import { DEAD, type State } from './tile';

/**
 * The runs of one row, put in from left to right and then taken out in that order. A row can have tens of millions, so
 * each is kept as its gap, length and state in about three bytes: seven bits a byte, with the eighth for "more follow".
 */
export class RunQueue {
  /** The run at the front, once `advance` has been called. `start` is infinite when none is left. */
  start = Infinity;
  end = 0;
  state = DEAD;

  private bytes = new Uint8Array(64);
  private written = 0;
  private taken = 0;
  private lastEnd = 0;

  /** Adds a run that starts no sooner than the last one ended. */
  push(start: number, length: number, state: State): void {
    if (this.written === 0) this.end = this.lastEnd = start;
    this.write(start - this.lastEnd);
    this.write(length);
    this.write(state);
    this.lastEnd = start + length;
  }

  /** Brings the next run to the front. After the last, the queue can be filled again. */
  advance(): void {
    if (this.taken === this.written) {
      this.start = Infinity;
      this.taken = this.written = 0;
      return;
    }
    this.start = this.end + this.read();
    this.end = this.start + this.read();
    this.state = this.read();
  }

  // Numbers go up to 2^53, which is too much for the bitwise operators.
  private write(number: number): void {
    if (this.written + 8 > this.bytes.length) {
      const larger = new Uint8Array(2 * this.bytes.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    let rest = number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes[this.written++] = 128 + (rest % 128);
    this.bytes[this.written++] = rest;
  }

  private read(): number {
    for (let number = 0, weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.taken++] ?? 0;
      number += (byte & 127) * weight;
      if (byte < 128) return number;
    }
  }
}
