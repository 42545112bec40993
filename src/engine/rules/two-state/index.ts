// Rules whose cells are dead or alive.
import { inState } from '../../cells/mapping';
import { bitCount } from '../../cells/tile';
import { Circuit } from '../../compiler/circuit';
import { counted, oneOf } from '../../phrases';
import { MOORE, SYMMETRIES } from '../neighbourhood';
import type { Family, Rule, Transition } from '../rule';
import { TWO_STATES } from '../states';
import { livesNext } from './circuit';
import { WELL_KNOWN_RULES } from './names';

export const CONWAY_NOTATION = 'B3/S23';

export const CONWAY: Rule = {
  ...ruleOf(maskOf('3'), maskOf('23')),
  id: 'conway',
  title: 'Conway',
  summary: 'Two live neighbours keep a cell as it is, and three make it alive',
};

const SPELLINGS = [
  /^b(?<birth>[0-8]*)\/?s(?<survival>[0-8]*)$/,
  /^s(?<survival>[0-8]*)\/?b(?<birth>[0-8]*)$/,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
  /^b(?<birth>[0-8]+)\/?$/,
];

export const TWO_STATE: Family = {
  description: 'a birth/survival rule such as B36/S23',
  names: { Conway: CONWAY_NOTATION, Life: CONWAY_NOTATION, "Conway's Life": CONWAY_NOTATION, ...WELL_KNOWN_RULES },

  /** Reads `B36/S23`, `b36s23`, `S23/B36`, `23/36`, or `B2` if nothing survives. */
  parse(text) {
    const compact = text.toLowerCase().replace(/[\s_]/g, '');
    const counts = SPELLINGS.map((spelling) => spelling.exec(compact)?.groups).find((groups) => groups);
    return counts && birthSurvival(maskOf(counts.birth ?? ''), maskOf(counts.survival ?? ''));
  },
};

/** Bit n of `birth` and `survival` stands for n live neighbours. */
export function birthSurvival(birth: number, survival: number): Rule {
  const rule = ruleOf(birth, survival);
  return rule.id === CONWAY_NOTATION ? CONWAY : rule;
}

function ruleOf(birth: number, survival: number): Rule {
  const id = `B${digitsOf(birth)}/S${digitsOf(survival)}`;
  const transition = transitionOf(birth, survival);
  return {
    id,
    title: Object.keys(WELL_KNOWN_RULES).find((name) => WELL_KNOWN_RULES[name] === id) ?? id,
    summary: `A cell ${birth ? `is born ${given(birth)}` : 'is never born'}, and ${survival ? `survives ${given(survival)}` : 'never survives'}`,
    states: TWO_STATES,
    neighbourhood: MOORE,
    symmetries: SYMMETRIES.square,
    transition,
    unboundedTransitions: birth & 1 ? [] : [transition],
    soupDensity: 1 / 2,
    convert: (cells) => inState(cells, 1),
  };
}

function transitionOf(birth: number, survival: number): Transition {
  const outcome = (own: number, count: number): number => ((own ? survival : birth) >> count) & 1;
  const countOf = (cells: readonly number[]): number => cells.filter((state) => state).length;
  return {
    next: ({ own, neighbours }) => outcome(own, countOf(neighbours)),
    explain({ own, neighbours }) {
      const count = countOf(neighbours);
      const next = outcome(own, count);
      const [wouldWithFewer, wouldWithMore] = [survival % 2 ** count > 0, survival >> count > 0];
      const cause =
        wouldWithFewer === wouldWithMore ? '' : wouldWithMore ? ' of underpopulation' : ' of overpopulation';
      const fate = own ? (next ? 'survives' : `dies${cause}`) : next ? 'is born' : 'stays dead';
      return `${count === 0 ? 'no live neighbours' : counted(count, 'live neighbour')}: ${fate}`;
    },
    program() {
      const outcomes = Uint8Array.from({ length: 512 }, (_, square) => outcome(square & 16, bitCount(square & ~16)));
      const circuit = new Circuit(2);
      return { circuit, next: circuit.state.map((alive) => livesNext(circuit, alive, outcomes, MOORE)) };
    },
  };
}

function maskOf(digits: string): number {
  return Array.from(digits).reduce((mask, digit) => mask | (1 << Number(digit)), 0);
}

function digitsOf(mask: number): string {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (mask >> count) & 1).join('');
}

function given(mask: number): string {
  return `with ${oneOf(Array.from(digitsOf(mask)))} live neighbour${mask === 0b10 ? '' : 's'}`;
}
