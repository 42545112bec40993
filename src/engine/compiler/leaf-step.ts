// HashLife's step: some generations of a square of 32 × 32 cells, all in locals.
//
// Vector n of a plane holds rows n, n + 8, n + 16 and n + 24. The rows above and below its own are then simply vectors
// n - 1 and n + 1, and lanes need to move only at the two ends. The cells at the rim see wrong neighbours, but the error
// spreads one cell a generation, so it leaves the middle 16 × 16 alone for eight.
import { SQUARE, SQUARE_IS_ODD, SQUARE_PLANE } from './addresses';
import type { Program } from './circuit';
import { Expressions, type Fetch } from './expressions';
import { branch, doWhile, i32, i32x4, moduleOf, v128, type Code, type Local, type Locals } from './wasm';

const VECTORS = [0, 1, 2, 3, 4, 5, 6, 7];
const ZERO = i32.const(0);

/** The locals that hold one plane. */
type Plane = readonly Local[];

/** A module whose `stepSquare` takes a number of generations, from 1 to 8. The programs must have a radius of 1. */
export function compileLeafStep(even: Program, odd = even): Uint8Array {
  function body(locals: Locals): Code {
    const [left, isOdd] = [locals.parameter, locals.i32()];
    const planes = even.next.map(() => VECTORS.map(() => locals.v128()));
    const forAll = (act: (local: Local, address: number) => Code): Code =>
      planes.map((plane, bit) => plane.map((local, vector) => act(local, SQUARE + bit * SQUARE_PLANE + 16 * vector)));
    const step =
      odd === even
        ? generation(even, planes, locals)
        : [
            branch(isOdd.get, generation(odd, planes, locals), generation(even, planes, locals)),
            isOdd.set(i32.xor(isOdd.get, i32.const(1))),
          ];
    return [
      isOdd.set(i32.load(ZERO, SQUARE_IS_ODD)),
      forAll((local, address) => local.set(v128.load(ZERO, address))),
      doWhile(step, left.tee(i32.sub(left.get, i32.const(1)))),
      forAll((local, address) => v128.store(ZERO, address, local.get)),
    ];
  }
  return moduleOf([{ name: 'stepSquare', result: 'none', body }]);
}

function generation({ circuit, next }: Program, planes: readonly Plane[], locals: Locals): Code {
  const values = new Expressions(circuit, circuit.usesIn(next), locals, fetch);

  function fetch(gate: Fetch, vector: number): Code {
    if (gate.kind === 'state') return planes[gate.bit]?.[vector]?.get ?? v128.zero;
    if (Math.abs(gate.distance) > 1) throw new RangeError('HashLife runs only rules with a radius of 1');
    const [input] = gate.inputs;
    if (gate.kind === 'across') {
      return (gate.distance < 0 ? i32x4.shl : i32x4.shrU)(values.of(input, vector), i32.const(1));
    }
    const from = vector + gate.distance;
    const rows = values.of(input, from & 7);
    if (from === (from & 7)) return rows;
    const local = locals.v128();
    return v128.shuffle(local.tee(rows), local.get, from < 0 ? [3, 0, 1, 2] : [1, 2, 3, 0]);
  }

  // Every new vector waits on the stack until all are known, since each needs the old ones beside it.
  const results = VECTORS.map((vector) => next.map((wire) => values.of(wire, vector)));
  const targets = VECTORS.flatMap((vector) => planes.flatMap((plane) => plane[vector] ?? []));
  return [results, targets.reverse().map((local) => local.set([]))];
}
