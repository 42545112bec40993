import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeWorldFile } from '../../src/engine/formats/world-file/write';
import { unpackWorld } from '../../src/engine/world/world';
import { FLAT, UPRIGHT, open, wait } from '../support/editors';
import { draw, picture } from '../support/pictures';

describe('running', () => {
  it('goes at ten generations a second, in one editor only, and sends nothing', async () => {
    const { editor, other } = await open();
    editor.act('run-or-pause');
    await wait(3150);
    expect([editor.generation, editor.cells, other.generation]).toEqual([31, FLAT, 0]);
    expect(editor.sent).toEqual([{ type: 'ready' }]);
  });

  it('waits while its tab is hidden', async () => {
    const { editor } = await open();
    editor.act('run-or-pause');
    editor.send({ type: 'visibility', isVisible: false });
    await wait(1000);
    editor.send({ type: 'visibility', isVisible: true });
    await wait(250);
    expect(editor.generation).toBe(2);
  });

  it('is left alone by reformatting, and stopped by a change to the world', async () => {
    const { document, editor } = await open();
    editor.act('run-or-pause');
    await wait(520);
    document.type(JSON.stringify({ ...JSON.parse(document.text()), name: 'New' }));
    await wait(500);
    expect([editor.generation, editor.frame.status.settings.name]).toEqual([10, 'New']);
    document.type(writeWorldFile(picture(FLAT)));
    await wait(500);
    expect([editor.generation, editor.cells]).toEqual([0, FLAT]);
  });

  it("starts again from the document's cells when a setting changes", async () => {
    const { editor, held } = await open();
    editor.act('run-or-pause');
    await wait(720);
    editor.send({ type: 'change', intent: { kind: 'settings', change: { edges: 'dead' } } });
    await wait(250);
    expect([editor.generation, held()]).toEqual([2, [0, UPRIGHT]]);
  });

  it('goes to a generation, forwards or back', async () => {
    const { editor } = await open();
    for (const generation of [1_000_001, 6]) {
      editor.send({ type: 'go-to', generation });
      await wait();
      expect([editor.generation, editor.cells]).toEqual([generation, generation % 2 ? FLAT : UPRIGHT]);
    }
  });

  it('keeps a glider in view when following', async () => {
    const { editor } = await open(writeWorldFile(picture('.O ..O OOO', { edges: 'unbounded' })), { isFollowing: true });
    editor.send({ type: 'go-to', generation: 4000 });
    await wait();
    expect(editor.frame.camera).toEqual({ x: 1001.5, y: 1001.5, scale: 1 });
    expect(editor.frame.picture.states.filter(Boolean)).toHaveLength(5);
  });
});

describe('during a preview', () => {
  it('a run holds still for a stroke, keeps both as one edit, and goes on', async () => {
    const { document, editor, held } = await open();
    editor.act('run-or-pause');
    await wait(150);
    editor.aim({ isDragging: true });
    await wait(1000);
    editor.paint(0, 0);
    editor.aim({});
    await wait(250);
    expect([held(), document.undoStack.length]).toEqual([[1, `O${FLAT.slice(1)}`], 1]);
    expect([editor.generation, editor.frame.notice]).toEqual([3, { kind: 'kept-by-editing', generation: 1 }]);
  });

  it('strokes on several generations all land, however fast they come', async () => {
    const { editor, held } = await open(writeWorldFile(picture('.', { rule: 'B/S012345678', width: 3 })));
    for (const x of [0, 1, 2]) {
      editor.act('step');
      editor.paint(x, 0);
    }
    await wait();
    expect([held(), editor.cells]).toEqual([[3, 'OOO'], 'OOO']);
  });

  it('Keep does not overwrite a stroke that another editor made meanwhile', async () => {
    const { editor, other, held } = await open();
    editor.act('step');
    other.paint(0, 0);
    editor.act('keep');
    await wait();
    expect([held(), editor.cells]).toEqual([[0, `O${UPRIGHT.slice(1)}`], other.cells]);
    expect(editor.frame.notice.message).toContain('the file has changed');
  });

  it('a refused Keep leaves the preview on screen', async () => {
    const { document, editor } = await open();
    document.isLocked = true;
    editor.act('step', 'keep');
    await wait();
    expect([editor.generation, editor.cells, editor.frame.status.settings.generation]).toEqual([1, FLAT, 0]);
    expect(editor.frame.notice.kind).toBe('trouble');
  });

  it('Keep and Save saves what was kept, and says nothing more', async () => {
    const { document, editor, held } = await open();
    editor.act('step', 'save');
    await wait();
    expect(editor.frame.notice).toEqual({ kind: 'preview-not-saved', saved: 0, shown: 1 });
    editor.act('keep-and-save');
    await wait();
    expect([held(document.saved), editor.frame.notice]).toEqual([[1, FLAT], undefined]);
  });

  it('the terminal is given what is on screen', async () => {
    const { editor } = await open();
    editor.act('step');
    editor.send({ type: 'ask-shown' });
    await wait();
    expect(draw(unpackWorld(editor.sent.at(-1).shown.world)).join(' ')).toBe(FLAT);
  });
});

it('keeps the last good picture while the text is broken, and lets undo mend it', async () => {
  const { document, editor } = await open();
  document.type('{');
  await wait();
  editor.paint(0, 0);
  await wait();
  expect([editor.cells, editor.frame.breakage.message, document.text()]).toEqual([
    UPRIGHT,
    expect.stringContaining('}'),
    '{',
  ]);
  editor.act('undo');
  await wait();
  expect([editor.cells, editor.frame.breakage]).toEqual([UPRIGHT, undefined]);
});

it('runs a read-only document, and never edits it', async () => {
  const { editor } = await open(undefined, { isReadOnly: true });
  editor.act('step', 'keep');
  editor.paint(0, 0);
  await wait();
  expect([editor.cells, editor.sent]).toEqual([FLAT, [{ type: 'ready' }]]);
});

it('says so when a world needs more memory than is allowed', async () => {
  const { editor } = await open('{"width": 16384, "height": 16384}', { memoryMB: 10 });
  expect(editor.frame.breakage.message).toContain('memory limit of 10 MB');
});

it('ends any mix of strokes, undos, text edits and saves with both editors showing the document, and no stroke lost', async () => {
  const act = fc.record({
    kind: fc.constantFrom('paint', 'paint', 'paint', 'undo', 'type', 'save', 'keep'),
    who: fc.nat(1),
    pause: fc.nat(6),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 5, maxLength: 25 }), async (acts) => {
      // In this rule nothing changes, so a kept generation keeps every stroke.
      const { document, editor, other, held } = await open(
        writeWorldFile(picture('.', { width: 5, height: 5, rule: 'B/S012345678' })),
      );
      const live = (rows: string) =>
        [...rows.replaceAll(' ', '')].flatMap((symbol, cell) => (symbol === 'O' ? [cell] : []));
      for (const [cell, { kind, who, pause }] of acts.entries()) {
        const actor = who ? other : editor;
        if (kind === 'paint') actor.paint(cell % 5, Math.floor(cell / 5));
        else if (kind === 'type') document.type(`/* ${cell} */ ${document.text()}`);
        else actor.act(...(kind === 'keep' ? ['step', 'keep'] : [kind]));
        await wait(pause);
      }
      await wait(200);
      for (const view of [editor, other]) {
        view.act('reset', 'save');
        await wait();
        expect([[view.generation, view.cells], held(document.saved)]).toEqual([held(), held()]);
      }

      // A stroke is missing only if an undo took back its own step, or its editor said that it was refused.
      const undone = document.undone.flatMap(({ from, to }) =>
        live(held(from)[1]).filter((cell) => !live(held(to)[1]).includes(cell)),
      );
      const missing = acts.flatMap(({ kind }, cell) =>
        kind === 'paint' && !live(editor.cells).includes(cell) && !undone.includes(cell) ? [cell] : [],
      );
      const refused = [editor, other].flatMap((view) => view.refused);
      expect(missing.length).toBeLessThanOrEqual(refused.length);
      expect(refused.filter(({ kind }) => kind !== 'replace')).toEqual([]);
    }),
  );
});

it('shows a warning once, and takes it down when it no longer holds', async () => {
  const { document, editor } = await open('{"egdes": "dead", "cells": [".."]}');
  expect(editor.frame.notice.warnings[0].message).toContain('"egdes"');
  editor.paint(0, 0);
  await wait();
  expect(editor.frame.notice).toBeUndefined();

  document.type('{"rlue": "conway", "cells": ["O."]}');
  await wait();
  expect(editor.frame.notice.warnings[0].message).toContain('"rlue"');
  document.type('{"cells": ["O."]}');
  await wait();
  expect(editor.frame.notice).toBeUndefined();
});
