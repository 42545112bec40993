import { expect, it, vi } from 'vitest';
import { packWorld } from '../../src/engine/world/world';
import { WorldModel } from '../../src/extension/document/model';
import { after } from '../support/pictures';
import { FakeDocument } from '../support/text-source';

const paint = (x: number) => ({ kind: 'paint', runs: [{ x, y: 0, length: 1, state: 1 }] });
const narrow = { kind: 'settings', change: { size: { width: 1, height: 1 } } };

function open(text: string, fileName?: string) {
  const document = new FakeDocument(text, fileName);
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

/** Takes the alternatives with these titles in turn, and then none. */
function answering(...titles: string[]) {
  return vi.fn(async (_, alternatives) => {
    const wanted = titles.shift();
    return alternatives.find(({ title }) => title === wanted);
  });
}

const offered = (ask) => ask.mock.calls.map(([{ message }, all]) => [message, ...all.map(({ title }) => title)]);

it('cuts live cells only if the user agrees, and offers a size that keeps them', async () => {
  const { document, model } = open('{"width": 3, "height": 1, "cells": ["OO."]}');
  const ask = answering();
  expect(await model.edit(narrow, ask)).toBe(false);
  expect(offered(ask)).toEqual([['a size of 1 × 1 would cut off 1 live cell', 'Resize to 2 × 1', 'Cut and Resize']]);
  expect(document.undoStack).toEqual([]);

  await model.edit(narrow, answering('Resize to 2 × 1'));
  expect(JSON.parse(document.text()).cells).toEqual(['OO']);
  await model.edit(narrow, answering('Cut and Resize'));
  expect(JSON.parse(document.text()).cells).toEqual(['O']);
});

it('offers edges to a colour mode, and Conway to an unbounded world', async () => {
  const { document, model } = open('{"edges": "unbounded", "cells": ["O"]}');
  await model.edit({ kind: 'settings', change: { rule: 'cyclical-eating' } }, answering('Wrap at 64 × 64'));
  expect(JSON.parse(document.text())).toMatchObject({ rule: 'cyclical-eating', edges: 'wrap', width: 64 });
  await model.edit({ kind: 'settings', change: { edges: 'unbounded' } }, answering('Change to Conway'));
  expect(JSON.parse(document.text())).toMatchObject({ rule: 'conway', edges: 'unbounded' });
  expect(document.undoStack).toHaveLength(2);
});

it('asks about a change that the format cannot hold, and can keep a generation without its number', async () => {
  const { document, model } = open('!Name: Blinker\n.O.\n.O.\n.O.\n', 'blinker.cells');
  const { world } = model.read();
  const keep = { kind: 'replace', from: packWorld(world), to: packWorld(after(1, world)) };
  const ask = answering('Keep Only the Cells');
  await model.edit(keep, ask);
  expect(offered(ask)).toEqual([['Plaintext cannot hold the generation (1)', 'Keep Only the Cells']]);
  expect(ask.mock.calls[0][0].world.generation).toBe(1);
  expect(document.text()).toBe('!Name: Blinker\n...\nOOO\n...\n');
});

it('offers to convert a pattern that is pasted into a world file', async () => {
  const { document, model } = open('#N Line\n3o!');
  expect(model.read().message).toBe('this is RLE, and a .life.json file holds JSON');
  await model.mend('Convert to a World File');
  expect(JSON.parse(document.text())).toMatchObject({ name: 'Line', cells: ['OOO'] });
  await model.mend('Convert to a World File');
  expect(document.undoStack).toHaveLength(1);
});
