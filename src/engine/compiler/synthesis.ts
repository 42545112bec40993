// Finding a small circuit for a function that is given as a table.
//
// The function is to be 1 in some cases and 0 in others, and the rest do not matter. Each step finds a wire that deals
// with some of the cases, which leaves fewer for the next, and so makes it likelier that a wire at hand will serve.
import { ALWAYS, NEVER, not, type Circuit, type Wire } from './circuit';

/** A set of cases, one bit for each. */
export type Cases = bigint;

/** A wire, and the cases in which it is 1. A complement has endlessly many bits, which no case uses. */
export interface Signal {
  readonly wire: Wire;
  readonly cases: Cases;
}

export interface Strategy {
  /** To split the cases on, in this order. Together they must tell any two cases apart. */
  readonly splits: readonly Signal[];
  /** Wires that cost nothing more to use. Any gate over two of them is considered too. */
  readonly hints: readonly Signal[];
  /** The share of the cases that a wire must deal with, to be worth a gate of its own. */
  readonly leastShare: number;
}

/** A signal, or one that `make` would add a gate for. */
interface Candidate {
  readonly cases: Cases;
  readonly gates: number;
  make(): Signal;
}

export function synthesise(circuit: Circuit, on: Cases, off: Cases, strategy: Strategy): Wire {
  return new Synthesis(circuit, strategy).build(on, off).wire;
}

function negated({ wire, cases }: Signal): Signal {
  return { wire: not(wire), cases: ~cases };
}

function sizeOf(cases: Cases): number {
  return cases.toString(2).replaceAll('0', '').length;
}

class Synthesis {
  private readonly candidates: Candidate[] = [];

  constructor(
    private readonly circuit: Circuit,
    private readonly strategy: Strategy,
  ) {
    const { splits, hints } = strategy;
    for (const signal of new Set([...hints, ...splits])) this.keep(signal);
    hints.forEach((first, at) => {
      for (const second of hints.slice(0, at)) {
        this.candidates.push({ cases: first.cases ^ second.cases, gates: 1, make: () => this.xor(first, second) });
        for (const a of [first, negated(first)]) {
          for (const b of [second, negated(second)]) {
            this.candidates.push({ cases: a.cases & b.cases, gates: 1, make: () => this.and(a, b) });
          }
        }
      }
    });
  }

  /** A signal that is 1 in the cases `on`, and 0 in the cases `off`. */
  build(on: Cases, off: Cases): Signal {
    if (on === 0n) return { wire: NEVER, cases: 0n };
    if (off === 0n) return { wire: ALWAYS, cases: -1n };
    return this.byFactor(on, off) ?? this.bySplit(on, off);
  }

  /**
   * A wire that is 1 in all of `on` is a factor of the function, and deals with those of `off` where it is 0. The same
   * goes for the function's complement. This takes the factor that deals with most for its gates.
   */
  private byFactor(on: Cases, off: Cases): Signal | undefined {
    let best: { merit: number; build(): Signal } | undefined;
    for (const [ones, zeros] of [
      [on, off],
      [off, on],
    ] as const) {
      const size = sizeOf(zeros);
      for (const candidate of this.candidates) {
        const covered = candidate.cases & ones;
        if (covered !== ones && covered !== 0n) continue;
        const left = zeros & (covered === ones ? candidate.cases : ~candidate.cases);
        if (left === zeros) continue;
        const share = 1 - sizeOf(left) / size;
        // One that leaves nothing needs no gate to join it to the rest.
        const merit = left === 0n ? 3 - candidate.gates : share / (1 + candidate.gates / 2);
        if (share < this.strategy.leastShare || merit <= (best?.merit ?? 0)) continue;
        const build = (): Signal => {
          const factor = covered === ones ? candidate.make() : negated(candidate.make());
          const product = this.and(factor, this.build(ones, left));
          return ones === on ? product : negated(product);
        };
        best = { merit, build };
      }
    }
    return best?.build();
  }

  /** Builds the function where a wire is 0, and then corrects it where that wire is 1. */
  private bySplit(on: Cases, off: Cases): Signal {
    const all = on | off;
    const split = this.strategy.splits.find(({ cases }) => (cases & all) !== 0n && (cases & all) !== all);
    if (!split) throw new RangeError('The splits do not tell all the cases apart');
    const guess = this.build(on & ~split.cases, off & ~split.cases);
    const [missed, extra] = [on & ~guess.cases, off & guess.cases];
    const where = (wrong: Cases, right: Cases): Signal => this.and(split, this.build(wrong, right & split.cases));
    if (extra === 0n) return negated(this.and(negated(guess), negated(where(missed, off))));
    if (missed === 0n) return this.and(guess, negated(where(extra, on)));
    return this.xor(guess, where(missed | extra, all & ~(missed | extra)));
  }

  private and(a: Signal, b: Signal): Signal {
    return this.keep({ wire: this.circuit.and(a.wire, b.wire), cases: a.cases & b.cases });
  }

  private xor(a: Signal, b: Signal): Signal {
    return this.keep({ wire: this.circuit.xor(a.wire, b.wire), cases: a.cases ^ b.cases });
  }

  private keep(signal: Signal): Signal {
    this.candidates.push({ cases: signal.cases, gates: 0, make: () => signal });
    return signal;
  }
}
