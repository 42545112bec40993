import { describe, expect, it } from 'vitest';
import type { Point } from '../../src/engine/geometry';
import { landAcross, landOnSphere } from '../../src/engine/topology/seams';
import type { Seam } from '../../src/engine/topology/topology';

const STRAIGHT = { isTwisted: false, shift: 0 };
const SHIFTED = { isTwisted: false, shift: 1 };
const TWISTED = { isTwisted: true, shift: 0 };
// Golly's help draws a Klein bottle's `*+1` as a shift forwards, but Golly itself runs it as a shift backwards.
const AS_DRAWN = { isTwisted: true, shift: 1 };
const AS_RUN = { isTwisted: true, shift: -1 };

/** A world whose cells are lettered in reading order, with a margin of one cell. */
function lettered(width: number, height: number, land: (point: Point) => Point): string {
  const row = (y: number) => Array.from({ length: width + 2 }, (_, x) => land({ x: x - 1, y }));
  const letter = ({ x, y }: Point) => String.fromCharCode(65 + y * width + x);
  return Array.from({ length: height + 2 }, (_, y) =>
    row(y - 1)
      .map(letter)
      .join(''),
  ).join(' ');
}

describe('seams', () => {
  it.each<[string, number, number, Seam, Seam, string]>([
    ['T4,3', 4, 3, STRAIGHT, STRAIGHT, 'LIJKLI DABCDA HEFGHE LIJKLI DABCDA'],
    ['T4+1,3', 4, 3, SHIFTED, STRAIGHT, 'KLIJKL DABCDA HEFGHE LIJKLI ABCDAB'],
    ['T4,3+1', 4, 3, STRAIGHT, SHIFTED, 'HIJKLA LABCDE DEFGHI HIJKLA LABCDE'],
    ['K4*,3', 4, 3, TWISTED, STRAIGHT, 'ILKJIL DABCDA HEFGHE LIJKLI ADCBAD'],
    ['K4,3*', 4, 3, STRAIGHT, TWISTED, 'DIJKLA LABCDI HEFGHE DIJKLA LABCDI'],
    ['K4*+1,3 as it runs', 4, 3, AS_RUN, STRAIGHT, 'LKJILK DABCDA HEFGHE LIJKLI DCBADC'],
    ['K4*+1,3 as drawn', 4, 3, AS_DRAWN, STRAIGHT, 'JILKJI DABCDA HEFGHE LIJKLI BADCBA'],
    ['K3,4*+1 as drawn', 3, 4, STRAIGHT, AS_DRAWN, 'FJKLD CABCA LDEFJ IGHIG FJKLD CABCA'],
    ['C4,3', 4, 3, TWISTED, TWISTED, 'ALKJID LABCDI HEFGHE DIJKLA IDCBAL'],
  ])('joins the edges of Golly’s %s', (_, width, height, topAndBottom, leftAndRight, expected) => {
    const land = (point: Point) => landAcross(point, { width, height }, { topAndBottom, leftAndRight });
    expect(lettered(width, height, land)).toBe(expected);
  });

  it('joins the edges of a sphere as Golly does', () => {
    expect(lettered(3, 3, (point) => landOnSphere(point, 3))).toBe('AADGC AABCG BDEFH CGHII GCFII');
  });
});
