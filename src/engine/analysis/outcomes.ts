import type { Transition } from '../rules/rule';

/** With more neighbours than this, a table would be large and few arrangements would come twice. */
const MOST_TABULATED_NEIGHBOURS = 16;

/** A live neighbour, known by which of the neighbourhood's offsets it is at. */
export interface LiveNeighbour {
  readonly place: number;
}

/** What a transition between two states does. `Transition.next` is slow, so it is asked about each arrangement once. */
export class Outcomes {
  /** Bit 0 of an index is the cell, and bit n + 1 its neighbour at place n. An entry is -1 until it is known. */
  private readonly known: Int8Array | undefined;

  constructor(
    private readonly transition: Transition,
    private readonly places: number,
  ) {
    this.known = places <= MOST_TABULATED_NEIGHBOURS ? new Int8Array(2 << places).fill(-1) : undefined;
  }

  isAliveNext(isAlive: boolean, around: readonly LiveNeighbour[]): boolean {
    const { known } = this;
    if (!known) return this.next(isAlive, around) === 1;
    let index = Number(isAlive);
    for (const { place } of around) index |= 2 << place;
    if (known[index] === -1) known[index] = this.next(isAlive, around);
    return known[index] === 1;
  }

  private next(isAlive: boolean, around: readonly LiveNeighbour[]): number {
    const neighbours = new Array<number>(this.places).fill(0);
    for (const { place } of around) neighbours[place] = 1;
    return this.transition.next({ own: Number(isAlive), neighbours, seed: 0, coin: () => 0 });
  }
}
