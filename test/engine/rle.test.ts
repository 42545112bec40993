import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RLE } from '../../src/engine/formats/rle';
import { readWorld } from '../../src/engine/formats/table';
import { sameLife } from '../../src/engine/world/world';
import { anyWorld } from '../support/arbitraries';
import { draw, liveCells, picture, refusal } from '../support/pictures';

const read = (text: string) => readWorld(text).world;

describe('reading', () => {
  it.each([
    ['a header without spaces', 'x=3,y=3,rule=B3/S23\nbo$2bo$3o!'],
    ['no header', 'bo$2bo$3o!'],
    ['a header that understates the body', 'x = 0, y = 1\nbo$2bo$3o!'],
    ['no closing mark', 'x = 3, y = 3\nbo$2bo$3o\n'],
    ['text after the closing mark', 'x = 3, y = 3\nbo$2bo$3o! found 12 May\n2 bobs'],
    ['an indented paste', '  #N Glider\r\n  X = 3, Y = 3, RULE = b3/s23\r\n  bo$2bo$\r\n  #C inside\r\n  3o!'],
    ['x, y and z as alive', 'x = 3, y = 3\nbx$2by$3z!'],
  ])('takes %s', (_, text) => {
    expect(liveCells(read(text).cells)).toEqual(['1 0', '2 1', '0 2', '1 2', '2 2']);
  });

  it('takes a count across lines, and a count of rows', () => {
    expect(read('x = 12, y = 4\n1\n2o3$o!').cells.bounds).toEqual({ x: 0, y: 0, width: 12, height: 4 });
  });

  it('keeps the name, author, comments, rule, position and generation', () => {
    const world = read('#CXRLE Pos=-7,3 Gen=40\n#N A\n#O B\n#C one\n#c two\n#r 23/36\nx = 3, y = 1\n3o!');
    expect(world).toMatchObject({
      name: 'A',
      author: 'B',
      description: 'one\ntwo',
      generation: 40,
      rule: { id: 'B36/S23' },
    });
    expect(world.cells.bounds).toEqual({ x: -7, y: 3, width: 3, height: 1 });
  });

  it.each([
    ['centred by its header', 'x = 1, y = 1, rule = B3/S23:T4,4\no!', '.... .... ..O. ....'],
    ['at the top left with no size', 'x = 0, y = 0, rule = B3/S23:T2\no!', 'O. ..'],
    ['at its position', '#CXRLE Pos=-2,-1\nx = 2, y = 1, rule = B3/S23:p5,3\n2o!', 'OO... ..... .....'],
  ])('puts a pattern on a bounded grid where Golly does: %s', (_, text, rows) => {
    expect(draw(read(text)).join(' ')).toBe(rows);
  });

  it('reads LifeHistory as Conway, and says so', () => {
    const { world, warnings } = readWorld('x = 6, y = 1, rule = LifeHistory\nABCDEF!');
    expect(liveCells(world.cells)).toEqual(['0 0', '2 0', '4 0']);
    expect(warnings[0].message).toMatch(/LifeHistory.*result may differ/);
  });

  it.each([
    [
      'x = 300, y = 1, rule = B3/S23:T64,64\n300o!',
      '2: the pattern, which is 300 × 1, reaches outside its 64 × 64 grid',
    ],
    ['x = 1, y = 1\n99999999999999999999o!', '2: the pattern reaches past the limit'],
    ['#C\nx = 3, y = 1, rule = B2-a/S12\n3o!', '2: the rule "B2-a/S12" is not supported'],
    ['x = 3, y = 1, rule = B3/S23:K10*,10\n3o!', 'the grid ":K10*,10" is not supported'],
    ['x = 3, y = 1, rule = B3/S23:T0,7\n3o!', 'the grid ":T0,7" is not supported'],
    ['x = 3, y = 1, rule = B3/S23:T30+5,20\n3o!', 'the grid ":T30+5,20" is not supported'],
    ['x = three\n3o!', '1: the header should look like'],
    ['x = 3, y = 1\noqo!', '2: row 1 has "q" in column 2'],
    ['Remember to buy bread.', 'not a world or pattern'],
  ])('refuses %j', (text, message) => {
    expect(refusal(text)).toContain(message);
  });
});

describe('writing', () => {
  it("gives the grid, and the position in Golly's coordinates", () => {
    const world = picture('..... .OO.. ...O.', { name: 'Bent', edges: 'dead', generation: 9 });
    expect(RLE.write(world).text).toBe('#CXRLE Pos=-1,0 Gen=9\n#N Bent\nx = 3, y = 2, rule = B3/S23:P5,3\n2o$2bo!\n');
  });

  it('is undone by reading, in lines of at most 70 that never end in a count', () => {
    fc.assert(
      fc.property(anyWorld, (world) => {
        const { text } = RLE.write(world);
        expect(sameLife(read(text), world)).toBe(true);
        const body = text.trimEnd().split('\n').slice(2);
        expect(body.filter((line) => line.length > 70 || /\d$/.test(line))).toEqual([]);
      }),
    );
  });

  it("keeps users' text in comments", () => {
    const world = picture('O', { name: 'a\n9o!', description: 'one\r9o!\n\x1b[2J' });
    expect(RLE.write(world).text.split('\n').slice(1, 5)).toEqual(['#N a 9o!', '#C one', '#C 9o!', '#C  [2J']);
  });
});
