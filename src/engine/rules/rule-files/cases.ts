// A table's transitions once their variables and symmetries have been spelt out, and the diagram that they make.
import type { State } from '../../cells/tile';
import type { Diagram } from '../../compiler/program';
import { LifeError } from '../../errors';
import { grouped } from '../../phrases';
import { walkOf, type Direction } from './logic';

/** The most entries that a diagram may have. Each takes four bytes. */
const MAX_BRANCHES = 2 ** 22;
/** The most times that a case may be tried against a state. This many take some seconds. */
const MAX_TRIALS = 2 ** 26;
/** A table with more cases than this is not searched for lines that earlier ones hide. */
const MAX_COMPARED = 1000;

export interface Case {
  /** For the cell and then each neighbour round the ring, the number of the set of states that it may have. */
  readonly inputs: readonly number[];
  readonly next: State;
  readonly line: number;
}

/** Numbers each different set of states. */
export class StateSets {
  /** The set of all states. */
  readonly any: number;
  private readonly numbers = new Map<string, number>();
  private readonly members: Uint8Array[] = [];

  constructor(readonly states: number) {
    this.any = this.numberOf(Array.from({ length: states }, (_, state) => state));
  }

  numberOf(states: readonly State[]): number {
    const key = [...new Set(states)].sort((a, b) => a - b).join();
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    const members = new Uint8Array(this.states);
    for (const state of states) members[state] = 1;
    this.numbers.set(key, this.members.length);
    return this.members.push(members) - 1;
  }

  has(set: number, state: State): boolean {
    return this.members[set]?.[state] === 1;
  }

  includes(set: number, other: number): boolean {
    return set === other || this.members[other]?.every((isIn, state) => !isIn || this.has(set, state)) === true;
  }
}

/**
 * The lines that can never apply, each with one that comes before it and applies instead. It misses a line that earlier
 * ones cover only between them, and gives none for a large table, since it compares each case with all before it.
 */
export function hiddenLines(cases: readonly Case[], sets: StateSets): Map<number, number> {
  const hidden = new Map<number, number>();
  const open = new Set<number>();
  (cases.length > MAX_COMPARED ? [] : cases).forEach(({ inputs, line }) => {
    if (open.has(line)) return;
    const first = cases.find((other) => other.inputs.every((set, place) => sets.includes(set, inputs[place] ?? 0)));
    if (first && first.line < line) hidden.set(line, first.line);
    else open.add(line);
  });
  return new Map([...hidden].filter(([line]) => !open.has(line)));
}

/** What is left of a case from some point of the walk on. Cases that end alike share one. */
interface Tail {
  readonly id: number;
  readonly set: number;
  /** Absent at the end of the walk. */
  readonly rest: Tail | undefined;
  readonly next: State;
  /** Whether it matches whatever follows, so that no later case can apply. */
  readonly isCertain: boolean;
}

/** A node stands for the cases that are still possible, in order. If none is left at the end, the cell stays as it is. */
export function diagramOf(cases: readonly Case[], sets: StateSets, ring: readonly Direction[]): Diagram {
  const { states } = sets;
  const hasCorners = ring.includes('NW');
  const walk = walkOf(hasCorners);
  const branches: number[] = [];
  const [byTails, byRow] = [new Map<string, number>(), new Map<string, number>()];
  let trials = 0;

  function nodeFor(tails: readonly Tail[], depth: number): number {
    const key = `${depth} ${tails.map(({ id }) => id).join()}`;
    const known = byTails.get(key);
    if (known !== undefined) return known;
    if ((trials += (tails.length + 8) * states) > MAX_TRIALS) throw tooComplex(`${grouped(MAX_TRIALS)} steps`);
    const row = Array.from({ length: states }, (_, state) =>
      depth < walk.length - 1
        ? nodeFor(after(tails, state, sets), depth + 1)
        : (tails.find(({ set }) => sets.has(set, state))?.next ?? state),
    );
    const rowKey = `${depth} ${row.join()}`;
    const node = byRow.get(rowKey) ?? branches.push(...row) - states;
    if (branches.length > MAX_BRANCHES) throw tooComplex(`${grouped(MAX_BRANCHES)} branches`);
    byRow.set(rowKey, node);
    byTails.set(key, node);
    return node;
  }

  const places = walk.map((direction) => ['C', ...ring].indexOf(direction));
  const root = nodeFor(tailsOf(cases, places, sets), 0);
  return { branches: Uint32Array.from(branches), root, hasCorners };
}

function tooComplex(limit: string): LifeError {
  return new LifeError(`the rule's table is too complex: its decision diagram would pass the limit of ${limit}`);
}

/** `places` says which input each step of the walk looks at, with -1 for a cell that is no neighbour. */
function tailsOf(cases: readonly Case[], places: readonly number[], sets: StateSets): Tail[] {
  const known = new Map<string, Tail>();
  return cases.flatMap(
    ({ inputs, next }) =>
      places.reduceRight<Tail | undefined>((rest, place) => {
        const set = inputs[place] ?? sets.any;
        const key = `${set} ${rest ? rest.id : `to ${next}`}`;
        const isCertain = set === sets.any && (rest?.isCertain ?? true);
        const tail = known.get(key) ?? { id: known.size, set, rest, next, isCertain };
        known.set(key, tail);
        return tail;
      }, undefined) ?? [],
  );
}

function after(tails: readonly Tail[], state: State, sets: StateSets): Tail[] {
  const left = new Set<Tail>();
  for (const { set, rest } of tails) {
    if (!rest || !sets.has(set, state)) continue;
    left.add(rest);
    if (rest.isCertain) break;
  }
  return [...left];
}
