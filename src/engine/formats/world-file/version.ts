// The versions of the world file. A world is written as the earliest that holds it, so that older releases open it.
import { areCommon } from '../../topology/edges';
import type { Settings } from '../../world/world';

export const LATEST_VERSION = 2;

// What the readers of version 1 take. They have been released, so these never change.
const FIRST_RULES = /^(?:conway|largest-neighbour|cyclical-eating|B[0-8]*\/S[0-8]*)$/;
const FIRST_UNBOUNDED_RULES = /^(?:conway|B[1-8]*\/S[0-8]*)$/;

export function versionFor({ rule, space }: Pick<Settings, 'rule' | 'space'>): number {
  if (!areCommon(space.edges)) return 2;
  return (space.edges === 'unbounded' ? FIRST_UNBOUNDED_RULES : FIRST_RULES).test(rule.id) ? 1 : 2;
}
