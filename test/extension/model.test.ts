import { expect, it, vi } from 'vitest';
import { WorldModel } from '../../src/extension/document/model';
import { FakeDocument } from '../support/text-source';

const paint = (x: number) => ({ kind: 'paint', runs: [{ x, y: 0, length: 1, state: 1 }] });
const narrow = { kind: 'settings', change: { size: { width: 1, height: 1 } } };

function open(text: string) {
  const document = new FakeDocument(text);
  return { document, model: new WorldModel(document) };
}

it('makes each intent one undo step, in order with the tasks between them', async () => {
  const { document, model } = open('{"cells": ["..."]}');
  await Promise.all([
    model.edit(paint(0)),
    model.edit(paint(1)),
    model.enqueue(() => document.undo()),
    model.edit(paint(2)),
  ]);
  expect([...document.undoStack, document.text()]).toEqual([
    '{"cells": ["..."]}',
    '{"cells": ["O.."]}',
    '{"cells": ["O.O"]}',
  ]);
});

it('makes no undo step for an intent that changes nothing', async () => {
  const { document, model } = open('{"cells": ["*"]}');
  await model.edit(paint(0));
  expect(document.undoStack).toEqual([]);
});

it('works an edit out again when the text moves under it', async () => {
  const { document, model } = open('{"cells": ["..."]}');
  const edited = model.edit(paint(2));
  await Promise.resolve();
  document.type('// moved\n{"cells": ["O.."]}');
  await edited;
  expect(document.text()).toBe('// moved\n{"cells": ["O.O"]}');
});

it('reports an edit that never lands, and goes on to the next', async () => {
  const { document, model } = open('{"cells": [".."]}');
  document.isLocked = true;
  await expect(model.edit(paint(0))).rejects.toThrow('VS Code would not change the text');
  document.isLocked = false;
  await model.edit(paint(1));
  expect(document.text()).toBe('{"cells": [".O"]}');
});

it('never writes over broken text', async () => {
  const { document, model } = open('{"cells": [');
  await expect(model.edit({ kind: 'clear' })).rejects.toThrow('the text has an error');
  expect(document.undoStack).toEqual([]);
});

it('cuts live cells only if the user agrees', async () => {
  const { document, model } = open('{"width": 2, "height": 1, "cells": ["OO"]}');
  const consent = vi.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  await model.edit(narrow, consent);
  expect(document.undoStack).toEqual([]);
  await model.edit(narrow, consent);
  expect(JSON.parse(document.text()).cells).toEqual(['O']);
  expect(consent.mock.calls[0][0].message).toContain('1 live cell');
});
