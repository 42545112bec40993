// As much of WebAssembly's binary format as the compiler needs. The names are those of the specification.
//
// wasmati, the one small library for this, takes about 30 µs a gate and overflows the stack on the largest circuits.

/** Bytes, nested in any way. An instruction comes after its operands. */
export type Code = number | readonly Code[];

const [I32, I64, V128] = [0x7f, 0x7e, 0x7b];
const [BLOCK_END, NO_RESULT] = [0x0b, 0x40];

/** Seven bits a byte, lowest first, with the eighth for "more follow". A signed number's last byte must be below 64. */
function leb128(number: number, lastBelow = 128): Code {
  return number < lastBelow ? number : [128 | (number & 127), leb128(number >>> 7, lastBelow)];
}

const simd = (opcode: number): Code => [0xfd, leb128(opcode)];
const unary = (opcode: Code) => (a: Code) => [a, opcode];
const binary = (opcode: Code) => (a: Code, b: Code) => [a, b, opcode];

/** The 0 promises no alignment. */
const loading = (opcode: Code) => (address: Code, offset: number) => [address, opcode, 0, leb128(offset)];

export const i32 = {
  /** It must not be negative. */
  const: (number: number): Code => [0x41, leb128(number, 64)],
  load: loading(0x28),
  ltU: binary(0x49),
  add: binary(0x6a),
  sub: binary(0x6b),
  xor: binary(0x73),
};

export const i64 = { or: binary(0x84) };

const SPLAT_32 = simd(0x11);

export const v128 = {
  zero: [i32.const(0), SPLAT_32],
  load: loading(simd(0x00)),
  store: (address: Code, offset: number, value: Code): Code => [address, value, simd(0x0b), 0, leb128(offset)],
  not: unary(simd(0x4d)),
  anyTrue: unary(simd(0x53)),
  and: binary(simd(0x4e)),
  andNot: binary(simd(0x4f)),
  or: binary(simd(0x50)),
  xor: binary(simd(0x51)),
  /** Picks four of the eight 32-bit lanes of two vectors. */
  shuffle: (a: Code, b: Code, lanes: readonly number[]): Code => [
    [a, b, simd(0x0d)],
    lanes.map((lane) => [4 * lane, 4 * lane + 1, 4 * lane + 2, 4 * lane + 3]),
  ],
};

export const i32x4 = { shl: binary(simd(0xab)), shrU: binary(simd(0xad)) };

export const i64x2 = {
  shl: binary(simd(0xcb)),
  shrU: binary(simd(0xcd)),
  extractLane: (vector: Code, lane: number): Code => [vector, simd(0x1d), lane],
};

export function select(condition: Code, ifSet: Code, ifClear: Code): Code {
  return [ifSet, ifClear, condition, 0x1b];
}

export function branch(condition: Code, ifSet: Code, ifClear: Code): Code {
  return [condition, 0x04, NO_RESULT, ifSet, 0x05, ifClear, BLOCK_END];
}

/** Runs the body once, and again for as long as the condition holds after it. */
export function doWhile(body: Code, condition: Code): Code {
  return [0x03, NO_RESULT, body, condition, 0x0d, 0, BLOCK_END];
}

export class Local {
  readonly get: Code;

  constructor(private readonly index: number) {
    this.get = [0x20, leb128(index)];
  }

  set(value: Code): Code {
    return [value, 0x21, leb128(this.index)];
  }

  /** Sets it, and is that value too. */
  tee(value: Code): Code {
    return [value, 0x22, leb128(this.index)];
  }
}

/** The variables of one function. They start as zeros. */
export class Locals {
  /** Every function has one 32-bit parameter. */
  readonly parameter = new Local(0);
  readonly types: number[] = [];

  i32(): Local {
    return new Local(this.types.push(I32));
  }

  v128(): Local {
    return new Local(this.types.push(V128));
  }
}

export interface WasmFunction {
  readonly name: string;
  readonly result: 'i64' | 'none';
  body(locals: Locals): Code;
}

/** A module that exports these functions, and imports its memory as `env.memory`. */
export function moduleOf(functions: readonly WasmFunction[]): Uint8Array {
  const sections = {
    1: functions.map(({ result }) => [0x60, list([I32]), list(result === 'i64' ? [I64] : [])]),
    2: [[text('env'), text('memory'), 0x02, 0, 0]],
    3: functions.map((_, index) => index),
    7: functions.map(({ name }, index) => [text(name), 0x00, index]),
    10: functions.map((each) => {
      const locals = new Locals();
      const body = each.body(locals);
      return list(flattened([list(locals.types.map((type) => [1, type])), body, BLOCK_END]));
    }),
  };
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const parts = Object.entries(sections).map(([id, entries]) => [Number(id), list(flattened(list(entries)))]);
  return new Uint8Array(flattened([header, parts]));
}

function list(items: readonly Code[]): Code {
  return [leb128(items.length), items];
}

function text(name: string): Code {
  return list(Array.from(name, (letter) => letter.charCodeAt(0)));
}

function flattened(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else for (const part of code) flattened(part, bytes);
  return bytes;
}
