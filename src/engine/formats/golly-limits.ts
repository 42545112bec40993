// Files that are right by their format, and that Golly still would not open as they are meant.
import { contains, type Rect } from '../geometry';
import { dimensions } from '../phrases';
import { briefId, type Rule } from '../rules/rule';
import { hasManyStates } from '../rules/states';
import { areaOf, sameSpace, sizeOf } from '../topology/space';
import type { World } from '../world/world';
import { lengthened } from './golly-rule';

/** Golly reads the coordinates in RLE and Life 1.06 as 32-bit integers, and lets larger ones wrap round. */
const GOLLY_RANGE: Rect = { x: -(2 ** 31), y: -(2 ** 31), width: 2 ** 32, height: 2 ** 32 };

export function pastGollyRange({ cells: { bounds } }: World): string[] {
  if (!bounds || contains(GOLLY_RANGE, bounds)) return [];
  return ['Golly would misplace this pattern, since it reads coordinates only up to ±2^31 in this format; use mc'];
}

export function lengthenedByGolly({ rule, space }: World): string[] {
  const theirs = areaOf(space) ? lengthened(space, rule) : space;
  if (sameSpace(space, theirs)) return [];
  return [
    `this world is thinner than twice its rule's range, so it would open as ${dimensions(sizeOf(theirs))}; use json`,
  ];
}

/** Golly takes a macrocell's 8 × 8 pictures neither for a table, nor for a notation with a count of states, even of 2. */
export function takesPictures(rule: Rule): boolean {
  return !hasManyStates(rule) && rule.source === undefined && !/\/2[HV]?$/.test(rule.id);
}

/** Golly reads macrocells into HashLife, which can run neither a rule on a plain grid nor one that makes the background flash. */
export function refusedByHashLife({ rule: { id, transition, neighbourhood, plainGrid } }: World): string[] {
  if (plainGrid) return [`Golly would refuse a macrocell in ${briefId(id)}; use rle`];
  const afterAll = (own: number): number =>
    transition.next({ own, neighbours: neighbourhood.offsets.map(() => own), seed: 0, coin: () => 0 });
  const flashes = afterAll(0) === 1 && afterAll(1) === 0;
  return flashes
    ? [`Golly would refuse a macrocell in ${briefId(id)}, as in any rule with B0 and without S8; use rle`]
    : [];
}
