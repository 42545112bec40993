import { Cells } from '../cells/cells';
import { overlaid, unlike, without } from '../cells/combining';
import { inState } from '../cells/mapping';
import { packCells, unpackCells, type PackedCells } from '../cells/packing';
import { cropped } from '../cells/reshaping';
import { withRuns, type Run } from '../cells/runs';
import { LifeError } from '../errors';
import { intersection } from '../geometry';
import { changeSettings, type SettingsChange } from './settings';
import { soup } from './soup';
import { areaOf, sameLife, unpackWorld, type PackedWorld, type World } from './world';

/** What a user means to do to a world. It says how things should end up, so it can be applied to a newer world too. */
export type Intent =
  | { readonly kind: 'paint'; readonly runs: readonly Run[] }
  /** As `paint`, for any number of cells. */
  | { readonly kind: 'patch'; readonly erase: PackedCells; readonly add: PackedCells }
  /** Keeps a later generation, or a crop. That would overwrite any change made since `from`, so then it is refused. */
  | { readonly kind: 'replace'; readonly from: PackedWorld; readonly to: PackedWorld }
  | { readonly kind: 'settings'; readonly change: SettingsChange }
  | { readonly kind: 'randomise'; readonly density: number; readonly seed: number }
  | { readonly kind: 'clear' };

/** The patch of an unbounded world that is filled at random. */
export const UNBOUNDED_SOUP = { width: 256, height: 256 };

export function applyIntent(world: World, intent: Intent): World {
  switch (intent.kind) {
    case 'paint':
      return { ...world, cells: withRuns(world.cells, paintable(world, intent.runs)) };
    case 'patch':
      return { ...world, cells: overlaid(without(world.cells, unpackCells(intent.erase)), addable(world, intent.add)) };
    case 'replace': {
      if (!sameLife(world, unpackWorld(intent.from))) throw new LifeError('the file has changed since this run began');
      const { rule, generation, space, cells } = unpackWorld(intent.to);
      return { ...world, rule, generation, space, cells };
    }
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

/** The intent that turns one set of cells into another, and touches no other cell. */
export function patchBetween(before: Cells, after: Cells): Intent {
  return { kind: 'patch', erase: packCells(without(before, after)), add: packCells(unlike(after, before)) };
}

/** As `paintable`. */
function addable({ rule, space }: World, packed: PackedCells): Cells {
  const [cells, area] = [unpackCells(packed), areaOf(space)];
  const inside = area ? cropped(cells, area) : cells;
  return inside.census.length < rule.states.length ? inside : inState(inside, 1);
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
