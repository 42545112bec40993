// What a pattern does in the long run.
import { grouped } from '../phrases';
import type { Topology } from '../topology/topology';

/** A move of (dx, dy) in each period. */
export interface Velocity {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export type Behaviour =
  | { readonly kind: 'still-life' }
  | { readonly kind: 'oscillator' | 'gun'; readonly period: number }
  | ({ readonly kind: 'spaceship' | 'puffer' } & Velocity)
  | { readonly kind: 'dies' | 'settles'; readonly at: number };

export function describeBehaviour(behaviour: Behaviour): string {
  switch (behaviour.kind) {
    case 'still-life':
      return 'still life';
    case 'oscillator':
    case 'gun':
      return `${behaviour.kind}, period ${grouped(behaviour.period)}`;
    case 'spaceship':
    case 'puffer':
      return `${behaviour.kind}, ${describeVelocity(behaviour)}, period ${grouped(behaviour.period)}`;
    case 'dies':
    case 'settles':
      return `${behaviour.kind} at generation ${grouped(behaviour.at)}`;
  }
}

/** As a fraction of c, which is one cell a generation: "c/4 diagonal", "2c/7 orthogonal", "(2,1)c/6 oblique". */
export function describeVelocity({ period, dx, dy }: Velocity): string {
  const [most, least] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  const common = greatestCommonDivisor(period, greatestCommonDivisor(most, least));
  const per = period === common ? 'c' : `c/${period / common}`;
  if (least !== 0 && least !== most) return `(${most / common},${least / common})${per} oblique`;
  return `${most === common ? '' : most / common}${per} ${least === 0 ? 'orthogonal' : 'diagonal'}`;
}

/** How many generations it takes to be in the same phase in the same place on a torus. */
export function roundTripOf({ period, dx, dy }: Velocity, { x, y }: Topology): number {
  const laps = (step: number, side: number): number => side / greatestCommonDivisor(side, Math.abs(step));
  return period * leastCommonMultiple(laps(dx, x.length), laps(dy, y.length));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function leastCommonMultiple(a: number, b: number): number {
  return (a / greatestCommonDivisor(a, b)) * b;
}
