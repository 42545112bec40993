/** A small file of each kind, with as many of its format's features as fit. */
export const SPECIMENS = {
  'rows.life.json': '// A\n{"name": "A", "rule": "conway", "width": 4, "height": 3, "cells": [".O", "..O", [1, 1, 1]]}',
  'runs.life.json': '{"edges": "unbounded", "origin": [-3, 5], "generation": 4, "rle": ["bo$", "2bo$3o!"]}',
  'nodes.life.json': '{"edges": "unbounded", "macrocell": [".*$..*$***$", "4 1 0 0 1", "5 2 2 0 0"]}',
  'a.kata.json': '{"Dimension": {"RowCount": 1, "ColumnCount": 2}, "InitialCellStates": [["Dead", "Alive"]]}',
  'plane.rle': '#CXRLE Pos=-7,3 Gen=40\n#N A\n#O B\n#C c\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n#C d\n3o!\n',
  'torus.rle': '#P -1 -1\nx = 6, y = 2, rule = LifeHistory:T12,10\nABCDEF$2.3A!',
  'states.rle': 'x = 5, y = 2, rule = 345/2/200\n2.ApB$X2wA!',
  'larger.rle': 'x = 3, y = 2, rule = R2,C3,S2-4,7,B3,N@891891H:T12,10\nAB$2.A!',
  'a.cells': '!Name: A\n!Rule: B3/S23\n!Position: -2,5\n.O\n\n..O\nOOO\n',
  'blocks.lif': '#Life 1.05\n#D Name: A\n#R 23/36\n#P -3 -1\n**\n#P 4 2\n.*\n*\n',
  'pairs.lif': '#Life 1.06\n7 7\n-5 12\n0 -300\n',
  'a.mc': '[M2] (x)\n#R B3/S23:P40,40\n#G 12\n.*$..*$***$\n4 1 0 0 1\n5 2 0 0 2\n',
  'states.mc': '[M2]\n#R LifeHistory\n1 1 2 3 6\n2 1 0 0 1\n3 2 2 0 0\n',
  'a.mcl': '#MCell 4.20\n#GAME Generations\n#RULE 345/2/40\n#BOARD 9x9\n#WRAP 1\n#D A\n#L .AB$2aA\n#L $C\n',
  apgcode: 'https://catagolue.hatsya.com/object/xq4_6frcy1w3z153/b3s23',
};
