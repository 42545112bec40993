import { DEAD_STATE, type Rule, type StateInfo } from './rule';

const COLOURS: readonly StateInfo[] = [
  { ...DEAD_STATE, rleSymbol: '.' },
  { name: 'red', symbol: 'R', rleSymbol: 'A' },
  { name: 'green', symbol: 'G', rleSymbol: 'B' },
  { name: 'blue', symbol: 'B', rleSymbol: 'C' },
];

export const LARGEST_NEIGHBOUR: Rule = {
  id: 'largest-neighbour',
  title: 'Largest Neighbour',
  summary: 'A cell takes the most common colour among its live neighbours',
  states: COLOURS,
  transition: { kind: 'largest-neighbour' },
  fillsPlane: true,
};

export const CYCLICAL_EATING: Rule = {
  id: 'cyclical-eating',
  title: 'Cyclical Eating',
  summary: 'Red eats green, green eats blue and blue eats red, given three to one',
  states: COLOURS,
  transition: { kind: 'cyclical-eating' },
  fillsPlane: true,
};
