import { Cells } from '../cells/cells';
import { unpackCells, type PackedCells } from '../cells/packing';
import { withRuns, type Run } from '../cells/runs';
import { LifeError } from '../errors';
import { intersection } from '../geometry';
import { changeSettings, type SettingsChange } from './settings';
import { soup } from './soup';
import { areaOf, sameLife, unpackWorld, type PackedWorld, type World } from './world';

/** What a user means to do to a world. It says how things should end up, so it can be applied to a newer world too. */
export type Intent =
  | { readonly kind: 'paint'; readonly runs: readonly Run[] }
  /** `from` is the world that was run. Keeping would overwrite any change made since, so then it is refused. */
  | { readonly kind: 'keep'; readonly from: PackedWorld; readonly generation: number; readonly cells: PackedCells }
  | { readonly kind: 'settings'; readonly change: SettingsChange }
  | { readonly kind: 'randomise'; readonly density: number; readonly seed: number }
  | { readonly kind: 'clear' };

/** The patch of an unbounded world that is filled at random. */
export const UNBOUNDED_SOUP = { width: 256, height: 256 };

export function applyIntent(world: World, intent: Intent): World {
  switch (intent.kind) {
    case 'paint':
      return { ...world, cells: withRuns(world.cells, paintable(world, intent.runs)) };
    case 'keep':
      if (!sameLife(world, unpackWorld(intent.from))) throw new LifeError('the file has changed since this run began');
      return { ...world, generation: intent.generation, cells: unpackCells(intent.cells) };
    case 'settings':
      return changeSettings(world, intent.change);
    case 'randomise': {
      const size = areaOf(world.space) ?? UNBOUNDED_SOUP;
      return { ...world, generation: 0, cells: soup(world.rule, size, intent.density, intent.seed) };
    }
    case 'clear':
      return { ...world, generation: 0, cells: Cells.none };
  }
}

/** The part of a stroke that the world can take. Its size or mode may have changed since the stroke was drawn. */
export function paintable({ rule, space }: World, runs: readonly Run[]): Run[] {
  const area = areaOf(space);
  return runs.flatMap((run) => {
    const row = { x: run.x, y: run.y, width: run.length, height: 1 };
    const inside = area ? intersection(area, row) : row;
    const state = Math.min(run.state, rule.states.length - 1);
    return inside ? [{ x: inside.x, y: inside.y, length: inside.width, state }] : [];
  });
}
