import { describe, expect, it } from 'vitest';
import { writeWorldFile } from '../../src/engine/formats/world-file/write';
import { FLAT, UPRIGHT, open, wait } from '../support/editors';
import { picture } from '../support/pictures';

const world = (rows: string, settings = {}) => writeWorldFile(picture(rows, settings));
const select = (x: number, y: number, width: number, height: number) => ({
  kind: 'select',
  area: { x, y, width, height },
});
const move = (x: number, y: number) => ({ kind: 'move', by: { x, y } });
const paste = (text: string) => ({ kind: 'paste', text });
const place = (x: number, y: number, brush = 1) => ({ kind: 'place', cell: { x, y }, brush });
const CLOCKWISE = { kind: 'turn', turn: 'clockwise' };

describe('the selection', () => {
  it.each([
    [move(1, 0), '.OO. .O.O'],
    [CLOCKWISE, 'OO.. .O.O'],
    [{ kind: 'turn', turn: 'flip-y' }, 'O... OO.O'],
    ['clear-inside', '.... ...O'],
    ['cut', '.... ...O'],
    ['clear-outside', 'OO.. O...'],
    [{ kind: 'random-fill', density: 1, seed: 0 }, 'OO.. OO.O'],
    [{ kind: 'flood', cell: { x: 1, y: 1 }, brush: 1 }, 'OO.. OO.O'],
    ['crop', 'OO O.'],
  ])('takes %j as one undo step', async (edit, rows) => {
    const { document, editor, other, held } = await open(world('OO.. O..O'));
    editor.edit(select(0, 0, 2, 2), edit);
    await wait();
    expect([held(), editor.cells, other.cells, document.undoStack.length]).toEqual([[0, rows], rows, rows, 1]);
  });

  it('says how many live cells a crop has cut off, until that is undone', async () => {
    const { editor } = await open(world('OO.O O..O'));
    editor.edit(select(0, 0, 2, 2), 'crop');
    await wait();
    expect(editor.frame.notice.message).toBe('cropping to 2 × 2 cut off 2 live cells');
    editor.tab.document.undo();
    await wait();
    expect(editor.frame.notice).toBeUndefined();
  });

  it('makes no edit for what changes no cell, and says when nothing is selected', async () => {
    const { document, editor } = await open();
    editor.edit('select-all', 'shrink', { kind: 'turn', turn: 'flip-x' }, move(0, 0), 'copy');
    await wait();
    expect(editor.frame.selection).toEqual({ x: 2, y: 1, width: 1, height: 3 });
    expect(editor.sent.at(-1)).toEqual({ type: 'write-clipboard', text: 'x = 1, y = 3, rule = B3/S23\no$o$o!\n' });
    editor.edit('cancel', 'clear-inside');
    await wait();
    expect([editor.frame.notice.message, document.undoStack]).toEqual(['select some cells first', []]);
  });

  it('passes over other cells, and follows its own through undo', async () => {
    const { editor, held } = await open(world('O.O..'));
    editor.edit(select(0, 0, 1, 1), move(1, 0), move(1, 0));
    await wait();
    editor.edit(move(1, 0), move(1, 0));
    await wait();
    expect(held()).toEqual([0, '..O.O']);
    editor.act('undo');
    await wait();
    expect([editor.cells, editor.frame.selection.x]).toEqual(['..OO.', 3]);
  });

  it('is not sent back to an old place by an unrelated undo', async () => {
    const { editor } = await open(world('O...O.'));
    editor.edit(select(0, 0, 1, 1), move(1, 0), select(4, 0, 1, 1));
    editor.paint(5, 0);
    await wait();
    editor.act('undo');
    await wait();
    expect([editor.cells, editor.frame.selection.x]).toEqual(['.O..O.', 4]);
  });

  it('holds no colour over from another mode', async () => {
    const { editor } = await open(world('RG..', { rule: 'cyclical-eating' }));
    editor.edit(select(0, 0, 1, 1), move(1, 0));
    editor.change({ rule: 'conway' });
    await wait();
    editor.edit(move(1, 0));
    await wait();
    expect(editor.cells).toBe('..O.');
  });

  it('turns only its own cells, even where it must shrink to fit', async () => {
    const { editor } = await open(world('........ OO..O... ........'));
    editor.edit(select(0, 1, 4, 1), move(2, 0), CLOCKWISE);
    await wait();
    expect(editor.cells).toBe('........ ..O.O... ..O.....');
  });

  it('stays within the limit for coordinates', async () => {
    const { editor } = await open(world('O', { edges: 'unbounded' }));
    editor.edit(select(-(2 ** 56), -(2 ** 56), 2 ** 57, 2 ** 57), 'shrink');
    await wait();
    expect(editor.frame.selection).toEqual({ x: 0, y: 0, width: 1, height: 1 });
  });

  it.each([
    { type: 'action', action: 'undo' },
    { type: 'change', intent: { kind: 'clear' } },
  ])('cannot be worked on until %j has come back', async (message) => {
    const { editor } = await open(world('O..'));
    editor.paint(1, 0);
    await wait();
    editor.send(message);
    await wait(1);
    expect(editor.frame.holdsInput).toBe(true);
    await wait();
    expect([editor.frame.holdsInput, editor.cells.charAt(1)]).toEqual([false, '.']);
  });

  it('shows a drag as a ghost, and changes nothing until it ends', async () => {
    const { editor } = await open(world('OO...'));
    editor.edit(select(0, 0, 2, 1));
    editor.aim({ isDragging: true, carried: { x: -1, y: 0 } });
    await wait();
    expect([editor.cells, editor.ghost]).toEqual(['OO...', 'O...O']);
    editor.aim({});
    await wait();
    expect(editor.ghost).toBeUndefined();
  });

  it('on a later generation, keeps that with the edit as one step', async () => {
    const { document, editor, held } = await open();
    editor.act('step');
    editor.edit(select(1, 2, 3, 1), 'copy');
    await wait();
    expect([held(), editor.cells]).toEqual([[0, UPRIGHT], FLAT]);
    editor.edit('crop');
    await wait();
    expect([held(), document.undoStack.length, editor.isDrawingReplaced]).toEqual([[1, 'OOO'], 1, true]);
  });

  it('can be copied from a read-only world, and not cut', async () => {
    const { editor } = await open(world('O.'), { isReadOnly: true });
    editor.edit('select-all', 'cut');
    await wait();
    expect([editor.cells, editor.sent.at(-1).type, editor.frame.notice.kind]).toEqual([
      'O.',
      'write-clipboard',
      'trouble',
    ]);
  });

  it('springs back if its edit is refused', async () => {
    const { document, editor } = await open(world('O..'));
    document.isLocked = true;
    editor.edit(select(0, 0, 1, 1), move(1, 0));
    await wait(100);
    expect([editor.cells, editor.frame.selection.x]).toEqual(['O..', 0]);
  });
});

describe('pasting', () => {
  it('shows a ghost under the pointer that turns and wraps, and that Escape drops', async () => {
    const { document, editor } = await open(world('.... .... ....'));
    editor.aim({ cell: { x: 0, y: 1 } });
    editor.edit(paste('  x = 3, y = 1\n  3o!'));
    await wait();
    expect(editor.ghost).toBe('.... OO.O ....');
    editor.edit(CLOCKWISE);
    editor.aim({ cell: { x: 2, y: 1 } });
    await wait();
    expect(editor.ghost).toBe('..O. ..O. ..O.');
    editor.edit('cancel');
    await wait();
    expect([editor.ghost, editor.frame.pasting, document.undoStack]).toEqual([undefined, undefined, []]);
  });

  it.each([
    ['or', 'OOO.'],
    ['copy', 'O.O.'],
    ['xor', '.OO.'],
  ])('places in %s mode', async (mode, rows) => {
    const { editor, held } = await open(world('OO..'));
    editor.edit(paste('obo!'), { kind: 'paste-mode', mode }, place(1, 0));
    await wait();
    expect(held()).toEqual([0, rows]);
  });

  it('keeps the ghost inside dead edges, and selects what is placed until the world runs', async () => {
    const { editor } = await open(world('..... .....', { edges: 'dead' }));
    editor.edit(paste('2o$2o!'), place(-9, 9), move(1, 0));
    await wait();
    expect([editor.cells, editor.frame.selection.x]).toEqual(['.OO.. .OO..', 1]);
    editor.act('step');
    await wait();
    expect(editor.frame.selection).toBeUndefined();
  });

  it("gives a plain pattern the brush's colour, and takes a coloured one's away", async () => {
    const coloured = await open(world('...', { rule: 'cyclical-eating' }));
    coloured.editor.edit(paste('3o!'), place(1, 0, 3));
    await wait();
    const plain = await open(world('...'));
    plain.editor.edit(paste(world('R.G', { rule: 'cyclical-eating' })), place(1, 0));
    await wait();
    expect([coloured.editor.cells, plain.editor.cells]).toEqual(['BBB', 'O.O']);
  });

  it('never clips a pattern that is too large, and holds it while the world grows', async () => {
    const { editor, held } = await open(world('..'));
    editor.edit(paste('3o!'), place(0, 0));
    await wait();
    expect([held(), editor.frame.notice.message]).toEqual([
      [0, '..'],
      '3 × 1 cells do not fit in this world, which is 2 × 1',
    ]);
    editor.send({ type: 'change', intent: { kind: 'settings', change: { size: { width: 4, height: 1 } } } });
    await wait();
    editor.edit(place(1, 0));
    await wait();
    expect(held()).toEqual([0, 'OOO.']);
  });

  it('stays on the near side of a torus from its margin, and pastes what has only just been copied', async () => {
    const { editor } = await open(world('..O..'));
    editor.edit(select(2, 0, 1, 1), 'cut', { ...paste('older text'), followsCopy: true }, place(-2, 0));
    await wait();
    expect(editor.cells).toBe('O....');
  });

  it('says why text is no pattern, and offers its remedy', async () => {
    const { editor } = await open();
    editor.edit(paste('#C note\nx = 1, y = 1, rule = JvN29\no!'));
    await wait();
    expect(editor.frame.notice).toMatchObject({
      message: expect.stringContaining('line 2: the rule "JvN29"'),
      remedies: ['Choose JvN29.rule…', 'Run It as Conway'],
    });
    editor.edit({ kind: 'mend-paste', remedy: 'Run It as Conway' });
    await wait();
    expect([editor.frame.notice, editor.frame.pasting.rule.id]).toEqual([undefined, 'conway']);
    editor.edit(paste(' '));
    await wait();
    expect([editor.frame.notice.message, editor.frame.pasting]).toEqual([
      expect.stringContaining('nothing to paste'),
      undefined,
    ]);
  });
});

describe('advancing', () => {
  const TWO_BLINKERS = '....... OOO.OOO .......';
  const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

  it.each([
    ['advance', '.O..... .O..OOO .O.....'],
    ['advance-outside', '.....O. OOO..O. .....O.'],
  ])('takes %s as one undo step, which keeps the generation', async (edit, rows) => {
    const { document, editor, held } = await open(world(TWO_BLINKERS, { edges: 'dead' }));
    editor.edit(select(0, 1, 3, 1), edit);
    await wait();
    expect([held(), document.undoStack.length]).toEqual([[0, rows], 1]);
    document.undo();
    await wait();
    expect([editor.cells, editor.frame.selection]).toEqual([TWO_BLINKERS, { x: 0, y: 1, width: 3, height: 1 }]);
  });

  it('works on the generation on screen, and keeps it', async () => {
    const { editor, held } = await open(world(TWO_BLINKERS, { edges: 'dead' }));
    editor.act('step');
    await wait();
    editor.edit(select(0, 0, 3, 3), 'advance');
    await wait();
    expect(held()).toEqual([1, '.....O. OOO..O. .....O.']);
  });

  it('moves a ghost along its lane, changes no cell until it is placed, and starts the next ghost afresh', async () => {
    const { document, editor, held } = await open(world('.', { width: 5, height: 5 }));
    editor.aim({ cell: { x: 1, y: 1 } });
    editor.edit(paste(GLIDER), ...Array(6).fill('advance'));
    await wait();
    const later = '..... ..... ...O. .O.O. ..OO.';
    expect([editor.ghost, document.undoStack]).toEqual([later, []]);
    editor.edit(place(1, 1), paste(GLIDER));
    await wait();
    expect([held(), editor.ghost]).toEqual([[0, later], '.O... ..O.. OOO.. ..... .....']);
  });

  it("runs a ghost in the world's rule, and leaves no marks behind it", async () => {
    const { editor } = await open(world('.', { width: 3, height: 3, rule: 'B36/S23History' }));
    editor.aim({ cell: { x: 1, y: 1 } });
    editor.edit(paste('x = 3, y = 1\n3o!'), 'advance');
    await wait();
    expect(editor.ghost).toBe('.A. .A. .A.');
  });

  it('keeps a ghost that would die, and says so', async () => {
    const { editor } = await open(world('... ... ...'));
    editor.aim({ cell: { x: 1, y: 1 } });
    editor.edit(paste('x = 1, y = 1\no!'), 'advance');
    await wait();
    expect([editor.ghost, editor.frame.notice.message]).toEqual([
      '... .O. ...',
      'nothing would be left of this pattern in the next generation',
    ]);
  });

  it('changes no read-only world', async () => {
    const { editor } = await open(undefined, { isReadOnly: true });
    editor.edit('select-all', 'advance');
    await wait();
    expect([editor.cells, editor.frame.notice.message]).toEqual([UPRIGHT, 'this world cannot be changed here']);
  });
});
