// Random Larger than Life rules, as text.
import fc from 'fast-check';
import { termsOf } from './oracle';

export const SHAPES = [...'MNC2BD+X*#HA3LG@W'];

const share = fc.noBias(fc.nat(1000)).map((thousandths) => thousandths / 1000);

function hex(length: number) {
  const digits = fc.noBias(fc.array(fc.nat(15), { minLength: length, maxLength: length }));
  return digits.map((all) => all.map((digit) => digit.toString(16).toUpperCase()).join(''));
}

/** What follows N. */
function spelt(shape: string, range: number, states: number) {
  const cells = (2 * range + 1) ** 2;
  const lattice = fc.constantFrom('', '', 'H', 'L');
  const stateWeights = hex(Math.max(states, 2)).chain((all) => fc.constantFrom('', `,${all}`, `,0${all.slice(1)}`));
  const parts = {
    '@': [hex((cells - 1) / 4), lattice],
    W: [fc.oneof(hex(cells), hex(2 * cells)), stateWeights, lattice],
  };
  return fc.tuple(...(parts[shape] ?? [])).map((all) => shape + all.join(''));
}

/** In MCell's notation or HROT. Most counts are ones that a soup has, so that cells go on changing. */
export function largerNotation({
  shape = fc.constantFrom(...SHAPES),
  range = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 9 })),
  states = fc.oneof(fc.constant(0), fc.constantFrom(0, 1, 2, 3, 4, 5, 17, 255, 256)),
  hasB0 = false,
} = {}) {
  const shares = fc.array(share, { minLength: 2, maxLength: 8 });
  return fc
    .record({ shape, range, states, middle: fc.constantFrom(undefined, undefined, 0, 1), s: shares, b: shares })
    .chain((parts) => spelt(parts.shape, parts.range, parts.states).map((shape) => ({ ...parts, shape })))
    .map(({ shape, range, states, middle, s, b }) => {
      const highest = termsOf(shape, range, 0).reduce((sum, { weight }) => sum + Math.max(weight, 0), 0);
      return { shape, range, states, middle, s, b, highest };
    })
    .filter(({ highest, shape }) => highest > 0 && !/,0+[HL]?$/.test(shape))
    .map(({ shape, range, states, middle, s, b, highest }) => {
      const counts = (all: number[], least: number) =>
        all.map((each) => least + Math.round(each ** 2 * (highest - least))).sort((x, y) => x - y);
      const [survivals, births] = [counts(s, middle ?? 0), counts(b, 1)];
      if (hasB0) births[0] = 0;
      if (middle !== undefined) {
        return `R${range},C${states},M${middle},S${survivals[0]}..${survivals.at(-1)},B${births[0]}..${births.at(-1)},N${shape}`;
      }
      const list = (all: number[]) => all.map((count, at) => (at === 0 ? '' : at % 2 ? '-' : ',') + count).join('');
      return `R${range},C${states},S${list(survivals)},B${list(births)},N${shape}`;
    });
}
