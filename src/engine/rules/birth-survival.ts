import { oneOf } from '../phrases';
import { DEAD_STATE, type Rule, type StateInfo } from './rule';
import { WELL_KNOWN_RULES } from './well-known';

const TWO_STATES: readonly StateInfo[] = [DEAD_STATE, { name: 'alive', symbol: 'O', rleSymbol: 'o' }];

export const CONWAY: Rule = {
  id: 'conway',
  title: 'Conway',
  summary: 'Two live neighbours keep a cell as it is, and three make it alive',
  states: TWO_STATES,
  transition: { kind: 'birth-survival', birth: maskOf('3'), survival: maskOf('23') },
  fillsPlane: false,
};

export const CONWAY_NOTATION = 'B3/S23';

const SPELLINGS = [
  /^b(?<birth>[0-8]*)\/?s(?<survival>[0-8]*)$/,
  /^s(?<survival>[0-8]*)\/?b(?<birth>[0-8]*)$/,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
  /^b(?<birth>[0-8]+)\/?$/,
];

/** Reads `B36/S23`, `b36s23`, `S23/B36`, `23/36`, or `B2` if nothing survives. */
export function parseBirthSurvival(text: string): Rule | undefined {
  const compact = text.toLowerCase().replace(/[\s_]/g, '');
  const counts = SPELLINGS.map((spelling) => spelling.exec(compact)?.groups).find((groups) => groups);
  return counts && birthSurvival(maskOf(counts.birth ?? ''), maskOf(counts.survival ?? ''));
}

export function birthSurvival(birth: number, survival: number): Rule {
  const id = `B${digitsOf(birth)}/S${digitsOf(survival)}`;
  if (id === CONWAY_NOTATION) return CONWAY;
  return {
    id,
    title: Object.keys(WELL_KNOWN_RULES).find((name) => WELL_KNOWN_RULES[name] === id) ?? id,
    summary: `A cell ${birth ? `is born ${given(birth)}` : 'is never born'}, and ${survival ? `survives ${given(survival)}` : 'never survives'}`,
    states: TWO_STATES,
    transition: { kind: 'birth-survival', birth, survival },
    fillsPlane: (birth & 1) !== 0,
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
