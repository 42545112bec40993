// Golly's notation for a rule together with its grid, such as B3/S23:T30,20.
import { LifeError } from '../errors';
import type { Point } from '../geometry';
import { MAX_SIDE, checkRange } from '../limits';
import { quoted } from '../phrases';
import { CONWAY, CONWAY_NOTATION } from '../rules/birth-survival';
import { parseRule } from '../rules/modes';
import type { Rule } from '../rules/rule';
import { checkRuleFits, type Space } from '../world/world';

export interface RuleAndGrid {
  readonly rule: Rule;
  readonly space: Space;
}

export function parseGollyRule(text: string): RuleAndGrid {
  const [name = '', ...grids] = text.split(':').map((part) => part.trim());
  const rule = name === '' ? CONWAY : parseRule(name);
  const space = grids.length === 0 ? { edges: 'unbounded' as const } : parseGrid(grids.join(':'));
  checkRuleFits(rule, space.edges);
  return { rule, space };
}

function parseGrid(grid: string): Space {
  const [, kind, width, height = width] = /^([tp])0*([1-9]\d*)(?:\s*,\s*0*([1-9]\d*))?$/i.exec(grid) ?? [];
  if (!kind) {
    throw new LifeError(`the grid ${quoted(`:${grid}`)} is not supported; use a torus (:T30,20) or a plane (:P30,20)`);
  }
  return {
    edges: kind.toLowerCase() === 't' ? 'wrap' : 'dead',
    width: checkRange("the grid's width", Number(width), 1, MAX_SIDE),
    height: checkRange("the grid's height", Number(height), 1, MAX_SIDE),
  };
}

export function writeGollyRule({ rule, space }: RuleAndGrid): string {
  const name = rule.id === CONWAY.id ? CONWAY_NOTATION : rule.id;
  if (space.edges === 'unbounded') return name;
  return `${name}:${space.edges === 'wrap' ? 'T' : 'P'}${space.width},${space.height}`;
}

/** The cell that Golly calls (0, 0): it centres a bounded grid, where we count from the top-left corner. */
export function gollyOrigin(space: Space): Point {
  return space.edges === 'unbounded' ? { x: 0, y: 0 } : { x: space.width >> 1, y: space.height >> 1 };
}
