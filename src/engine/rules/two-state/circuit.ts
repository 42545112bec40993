// A small circuit for any two-state rule, from its table of outcomes.
import { count } from '../../compiler/arithmetic';
import { isNegated, not, upright, type Circuit, type Wire } from '../../compiler/circuit';
import { synthesise, type Cases, type Signal, type Strategy } from '../../compiler/synthesis';
import type { Point } from '../../geometry';
import type { Neighbourhood } from '../neighbourhood';

const CENTRE: Point = { x: 0, y: 0 };

/** The cells of the 3 × 3 square, from the highest bit of an outcome's number down. */
const SQUARE = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
const OUTCOMES = 2 ** SQUARE.length;

/**
 * Whether a cell is alive next, given the wire that says whether it is now. Entry n of `outcomes` is for the 3 × 3 square
 * whose cells, in reading order, are the bits of n from the highest down.
 */
export function livesNext(circuit: Circuit, alive: Wire, outcomes: Uint8Array, { offsets }: Neighbourhood): Wire {
  const signalOf = (wire: Wire): Signal => ({ wire, cases: casesOf(circuit, wire, alive, CENTRE) });
  const self = signalOf(alive);
  const neighbours = offsets.map((offset) => signalOf(circuit.at(alive, offset)));
  // With the cell itself in the count, the three rows of a square have the same sum.
  const total = count(circuit, alive, [...offsets, CENTRE].sort(inReadingOrder));
  const digits = total.map(signalOf);
  const hints = [self, ...addersOf(circuit, total).map(signalOf)];

  // Most rules mostly count, but one that does not is better off without the adders.
  const strategies: Strategy[] = [
    { splits: [...digits.toReversed(), self, ...neighbours], hints, leastShare: 0.2 },
    { splits: [self, ...digits, ...neighbours], hints, leastShare: 0.5 },
    { splits: [self, ...neighbours], hints: [], leastShare: 0.5 },
  ];
  const on = casesWhere((square) => outcomes[square] === 1);
  const off = casesWhere((square) => outcomes[square] !== 1);
  const sizeOf = (wire: Wire): number => circuit.usesIn([wire]).size;
  return strategies
    .map((strategy) => synthesise(circuit, on, off, strategy))
    .reduce((best, wire) => (sizeOf(wire) < sizeOf(best) ? wire : best));
}

function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

function casesWhere(holds: (square: number) => boolean): Cases {
  return BigInt(`0b${Array.from({ length: OUTCOMES }, (_, square) => Number(holds(square))).join('')}`);
}

/** For each cell of the square, the cases in which it is alive. */
let casesByCell: readonly Cases[] | undefined;

/** The cases in which a wire is 1 at a cell of the square. It must depend only on `alive`. */
function casesOf(circuit: Circuit, wire: Wire, alive: Wire, { x, y }: Point): Cases {
  if (wire === alive) {
    casesByCell ??= SQUARE.map((_, cell) => casesWhere((square) => (square & (OUTCOMES >> (cell + 1))) !== 0));
    return casesByCell[3 * y + x + 4] ?? 0n;
  }
  if (isNegated(wire) || upright(alive) === wire) return ~casesOf(circuit, not(wire), alive, { x, y });
  const gate = circuit.gateOf(wire);
  const at =
    gate.kind === 'across'
      ? { x: x + gate.distance, y }
      : gate.kind === 'down'
        ? { x, y: y + gate.distance }
        : { x, y };
  const [a = 0n, b = 0n] = gate.inputs.map((input) => casesOf(circuit, input, alive, at));
  return gate.kind === 'and' ? a & b : gate.kind === 'andNot' ? a & ~b : gate.kind === 'xor' ? a ^ b : a | b;
}

/** The last few wires of a sum, which any circuit that uses the sum has paid for. */
function addersOf(circuit: Circuit, total: readonly Wire[]): Wire[] {
  const inputsOf = (wires: readonly Wire[]): Wire[] => wires.flatMap((wire) => circuit.gateOf(wire).inputs);
  return [...new Set([...total, ...inputsOf(total.slice(1))])];
}
