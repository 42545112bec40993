// What will become of one cell, and why, in the rule's own words. A property test holds it to the engine.
import { DEAD, type State } from '../cells/tile';
import type { Point } from '../geometry';
import { counted, oneOf } from '../phrases';
import { neighboursOf } from '../world/neighbours';
import type { World } from '../world/world';
import { coinKey, coins } from './coins';
import type { BirthSurvival } from './rule';

export interface Fate {
  readonly next: State;
  readonly reason: string;
}

export function fateOf(world: World, cell: Point): Fate {
  const { rule, cells } = world;
  const own = cells.stateAt(cell);
  const around = neighboursOf(world, cell).map((point) => cells.stateAt(point));
  const counts = rule.states.map((_, state) => around.filter((found) => found === state).length);
  switch (rule.transition.kind) {
    case 'birth-survival':
      return byCount(rule.transition, own, counts[1] ?? 0);
    case 'largest-neighbour':
      return byVote(world, cell, own, counts);
    case 'cyclical-eating':
      return own === DEAD ? byVote(world, cell, own, counts) : byEating(world, own, counts);
  }
}

function neighbours(count: number, kind: string): string {
  return count === 0 ? `no ${kind} neighbours` : counted(count, `${kind} neighbour`);
}

function byCount({ birth, survival }: BirthSurvival, own: State, count: number): Fate {
  const next = ((own ? survival : birth) >> count) & 1;
  const [wouldWithFewer, wouldWithMore] = [survival % 2 ** count > 0, survival >> count > 0];
  const cause = wouldWithFewer === wouldWithMore ? '' : wouldWithMore ? ' of underpopulation' : ' of overpopulation';
  const outcome = own ? (next ? 'survives' : `dies${cause}`) : next ? 'is born' : 'stays dead';
  return { next, reason: `${neighbours(count, 'live')}: ${outcome}` };
}

function byEating({ rule }: World, own: State, counts: readonly number[]): Fate {
  const predator = own === 1 ? 3 : own - 1;
  const [count = 0, name = '', ownName = ''] = [counts[predator], rule.states[predator]?.name, rule.states[own]?.name];
  if (count >= 3) return { next: predator, reason: `${neighbours(count, name)}: eaten by ${name}` };
  return { next: own, reason: `${neighbours(count, name)}: stays ${ownName}, since it takes 3 to eat it` };
}

function byVote(world: World, cell: Point, own: State, counts: readonly number[]): Fate {
  const nameOf = (state: State): string => world.rule.states[state]?.name ?? '';
  const most = Math.max(...counts.slice(1));
  if (most === 0) return { next: own, reason: `${neighbours(0, 'live')}: stays ${nameOf(own)}` };
  const leaders = [1, 2, 3].filter((state) => counts[state] === most);
  const next = winnerAmong(leaders, world, cell);
  if (leaders.length > 1)
    return { next, reason: `${oneOf(leaders.map(nameOf), 'and')} tie: ${nameOf(next)}, by seed ${world.seed}` };
  return {
    next,
    reason: `${neighbours(most, nameOf(next))}, the most: ${next === own ? 'stays' : 'becomes'} ${nameOf(next)}`,
  };
}

/** As docs/rules.md defines it. */
function winnerAmong(leaders: readonly State[], { seed, generation }: World, { x, y }: Point): State {
  const coin = (toss: number): number => (coins(coinKey(seed, generation), toss, x, y) >>> (x % 32)) & 1;
  if (leaders.length < 3) return leaders.at(-coin(0)) ?? DEAD;
  for (let toss = 1; ; toss += 2) {
    const state = coin(toss) + 2 * coin(toss + 1);
    if (state !== DEAD) return state;
  }
}
