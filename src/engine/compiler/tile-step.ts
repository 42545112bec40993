// The tile kernel's step: one generation of one tile. A vector holds two of a tile's rows.
//
// It takes two passes. The first works out, for each row of the tile and of the margin above and below it, the values
// that other rows need, such as the sum of three cells side by side. The second reads those at any height, and finishes
// each cell. So each row's values are worked out once, however many rows use them.
import { AROUND, CONTENDERS, LAST_PAIR_MASK, PAIR_MASK, PLANE, ROW, SIZE, TARGET } from './addresses';
import { WEST_WIDTH, WIDTH, WORK } from './addresses';
import { NEVER, type Bits, type CircuitProgram, type Wire } from './circuit';
import { Expressions, type Reading } from './expressions';
import { branch, doWhile, i32, i64, i64x2, moduleOf, select, v128 } from './wasm';
import type { Code, Local, Locals, WasmFunction } from './wasm';

const PAIR = 2 * ROW;
const ZERO = i32.const(0);

/** The places of a value: in the tile's own column, or in that of the tiles to the west or the east. */
const [WEST, OWN, EAST] = [0, 1, 2];
/** The rows of `AROUND`. */
const [NORTH, LEVEL, SOUTH] = [0, 1, 2];

/** A small circuit is written out for several pairs of rows, so that the loop's own work counts for less. */
const MOST_GATES_UNROLLED = 200;

export interface CompiledTileStep {
  /**
   * A module with two functions, which take the generation's parity and return the columns that changed. `stepWhole`
   * is the quicker, and needs a radius of 1, and a tile of 64 × 64 cells with one as wide to its west.
   */
  readonly bytes: Uint8Array;
  /** How much memory they use, from `WORK` on. */
  readonly workBytes: number;
  /** The size of the larger circuit. */
  readonly gates: number;
}

/** No program may look further than `radius`, and the tiles around must be at least that wide and high. */
export function compileTileStep(radius: number, even: CircuitProgram, odd = even): CompiledTileStep {
  let [workBytes, gates] = [0, 0];
  const functionFor = (isWhole: boolean, ...names: string[]): WasmFunction => ({
    names,
    result: 'i64',
    body(locals: Locals): Code {
      const changes = locals.v128();
      const step = (program: CircuitProgram): Code => {
        const writer = new StepWriter(program, radius, isWhole, locals);
        workBytes = Math.max(workBytes, writer.workBytes);
        gates = Math.max(gates, writer.uses.size);
        return writer.write(changes);
      };
      return [
        odd === even ? step(even) : branch(locals.parameter.get, step(odd), step(even)),
        i64.or(i64x2.extractLane(changes.get, 0), i64x2.extractLane(changes.get, 1)),
      ];
    },
  });
  // With a wider neighbourhood, a second copy of a large circuit would take time to compile and gain little.
  const bytes = moduleOf(
    radius === 1
      ? [functionFor(true, 'stepWhole'), functionFor(false, 'stepAny')]
      : [functionFor(false, 'stepWhole', 'stepAny')],
  );
  return { bytes, workBytes, gates };
}

/** A pair of rows: `offset` bytes past the loop's own place. */
type PairWriter = (offset: number) => Code;

class StepWriter {
  readonly workBytes: number;
  readonly uses: ReadonlyMap<Wire, number>;
  /** Where the first pass puts row 0 of each value that other rows need. */
  private readonly shelves = new Map<Wire, number>();
  /** In bytes, and a whole number of pairs. */
  private readonly margin: number;

  /** How far into a plane the loop has come, and that much past the start of each of three tiles side by side. */
  private readonly at: Local;
  private readonly cursors: readonly Local[];
  /** A gap is the columns that a tile lacks of 64. */
  private readonly shape: Readonly<Record<'westGap' | 'gap' | 'lastColumn' | 'size', Local>>;

  constructor(
    private readonly program: CircuitProgram,
    radius: number,
    private readonly isWhole: boolean,
    private readonly locals: Locals,
  ) {
    const { circuit, next, contenders = [], shortcut } = program;
    this.uses = circuit.usesIn([...next, ...contenders, ...(shortcut ? [shortcut.unless, ...shortcut.next] : [])]);
    this.margin = PAIR * Math.ceil(radius / 2);
    const shelfBytes = PLANE + 2 * this.margin;
    for (const gate of Array.from(this.uses.keys(), (wire) => circuit.gateOf(wire))) {
      if (gate.kind !== 'down' || this.shelves.has(gate.inputs[0])) continue;
      this.shelves.set(gate.inputs[0], WORK + this.shelves.size * shelfBytes + this.margin);
    }
    this.workBytes = this.shelves.size * shelfBytes;
    this.at = locals.i32();
    this.shape = { westGap: locals.i32(), gap: locals.i32(), lastColumn: locals.i32(), size: locals.i32() };
    this.cursors = [WEST, OWN, EAST].map(() => locals.i32());
  }

  write(changes: Local): Code {
    const { at, margin, shape, isWhole } = this;
    const size = isWhole ? i32.const(PLANE) : shape.size.get;
    const target = this.locals.i32();
    return [
      isWhole ? [] : this.readShape(),
      this.loop(NORTH, PLANE - margin, i32.const(margin), (offset) => this.shelve(at.get, -margin, offset)),
      this.loop(LEVEL, 0, size, (offset) => this.shelve(at.get, 0, offset)),
      this.loop(SOUTH, 0, i32.const(margin), (offset) => this.shelve(i32.add(at.get, size), 0, offset)),
      target.set(i32.load(ZERO, TARGET)),
      this.loop(LEVEL, 0, size, (offset) => this.finish(i32.add(target.get, at.get), offset, changes)),
    ];
  }

  private readShape(): Code {
    const { westGap, gap, lastColumn, size } = this.shape;
    return [
      westGap.set(i32.sub(i32.const(64), i32.load(ZERO, WEST_WIDTH))),
      gap.set(i32.sub(i32.const(64), i32.load(ZERO, WIDTH))),
      lastColumn.set(i32.sub(i32.const(63), gap.get)),
      size.set(i32.load(ZERO, SIZE)),
    ];
  }

  /** Goes through `length` bytes of a row of three tiles, from `start` on. */
  private loop(band: number, start: number, length: Code, writePair: PairWriter): Code {
    const { at, cursors } = this;
    let pairs = 1;
    while (this.isWhole && band === LEVEL && pairs < 32 && 2 * pairs * this.uses.size <= MOST_GATES_UNROLLED)
      pairs *= 2;
    const stride = i32.const(pairs * PAIR);
    return [
      at.set(ZERO),
      cursors.map((cursor, place) =>
        cursor.set(i32.add(i32.load(ZERO, AROUND + 4 * (3 * band + place)), i32.const(start))),
      ),
      doWhile(
        [
          Array.from({ length: pairs }, (_, pair) => writePair(pair * PAIR)),
          cursors.map((cursor) => cursor.set(i32.add(cursor.get, stride))),
        ],
        i32.ltU(at.tee(i32.add(at.get, stride)), length),
      ),
    ];
  }

  /** The first pass, for the pair of rows that lies `row + start + offset` bytes below the tile's first. */
  private shelve(row: Code, start: number, offset: number): Code {
    const values = this.valuesAt(offset);
    return Array.from(this.shelves, ([wire, shelf]) => v128.store(row, shelf + start + offset, values.of(wire, OWN)));
  }

  /** The second pass. */
  private finish(target: Code, offset: number, changes: Local): Code {
    const { next, contenders = [], shortcut } = this.program;
    const inFull = this.store(next, contenders, target, offset, changes);
    if (!shortcut) return inFull;
    const inShort = this.store(
      shortcut.next,
      contenders.map(() => NEVER),
      target,
      offset,
      changes,
    );
    return branch(v128.anyTrue(this.valuesAt(offset).of(shortcut.unless, OWN)), inFull, inShort);
  }

  private store(next: Bits, contenders: Bits, target: Code, offset: number, changes: Local): Code {
    const values = this.valuesAt(offset, (wire, place) => (place === OWN ? this.fromShelf(wire, offset) : undefined));
    const [mask, rows] = [this.locals.v128(), this.locals.v128()];
    const cellsOf = (wire: Wire): Code =>
      this.isWhole ? values.of(wire, OWN) : v128.and(values.of(wire, OWN), mask.get);
    const isFull = i32.ltU(i32.add(this.at.get, i32.const(PAIR)), this.shape.size.get);
    return [
      this.isWhole ? [] : mask.set(v128.load(select(isFull, i32.const(PAIR_MASK), i32.const(LAST_PAIR_MASK)), 0)),
      next.map((wire, bit) => [
        changes.set(v128.or(changes.get, v128.xor(rows.tee(cellsOf(wire)), v128.load(target, bit * PLANE + offset)))),
        v128.store(target, bit * PLANE + offset, rows.get),
      ]),
      contenders.map((wire, state) => v128.store(this.at.get, CONTENDERS + state * PLANE + offset, cellsOf(wire))),
    ];
  }

  private fromShelf(wire: Wire, offset: number): Code | undefined {
    const shelf = this.shelves.get(wire);
    return shelf === undefined ? undefined : v128.load(this.at.get, shelf + offset);
  }

  private valuesAt(offset: number, ready?: (wire: Wire, place: number) => Code | undefined): Expressions {
    const readCells = (gate: Reading, place: number): Code => {
      if (gate.kind === 'state') return this.cells(place, gate.bit * PLANE + offset);
      const { inputs, distance } = gate;
      if (gate.kind === 'down') return this.fromShelf(inputs[0], offset + distance * ROW) ?? [];
      const [near, far] = distance < 0 ? [i64x2.shl, i64x2.shrU] : [i64x2.shrU, i64x2.shl];
      return v128.or(
        near(values.of(inputs[0], OWN), i32.const(Math.abs(distance))),
        far(values.of(inputs[0], distance < 0 ? WEST : EAST), i32.const(64 - Math.abs(distance))),
      );
    };
    const values = new Expressions(this.program.circuit, this.uses, this.locals, readCells, ready);
    return values;
  }

  /** Narrow tiles are closed up, so that the three places hold 192 cells in a row with the tile's own first at 64. */
  private cells(place: number, offset: number): Code {
    const rowsAt = (from: number): Code => v128.load(this.cursors[from]?.get ?? [], offset);
    if (this.isWhole) return rowsAt(place);
    const { westGap, gap, lastColumn } = this.shape;
    if (place === WEST) return i64x2.shl(rowsAt(WEST), westGap.get);
    if (place === EAST) return i64x2.shrU(rowsAt(EAST), gap.get);
    // Two shifts, since a single one by 64 would do nothing.
    return v128.or(rowsAt(OWN), i64x2.shl(i64x2.shl(rowsAt(EAST), i32.const(1)), lastColumn.get));
  }
}
