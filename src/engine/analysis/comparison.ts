// How one world differs from another.
import { Cells } from '../cells/cells';
import { unlike, without } from '../cells/combining';
import { abridged, dimensions, grouped, quoted } from '../phrases';
import { hasManyStates } from '../rules/states';
import { areaOf } from '../topology/space';
import type { Settings, World } from '../world/world';

/** In the order that they are drawn, so that a change is seen however far out the view is. */
export const CHANGES = ['unchanged', 'recoloured', 'removed', 'added'] as const;
export type Change = (typeof CHANGES)[number];

export interface SettingDifference {
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

/** Between a world with colours and one without, a cell that is alive in both has not changed. */
export function compareCells(before: World, after: World): Record<Change, Cells> {
  const added = without(after.cells, before.cells);
  const kept = without(after.cells, added);
  const haveColours = hasManyStates(before.rule) && hasManyStates(after.rule);
  const recoloured = haveColours ? unlike(kept, before.cells) : Cells.none;
  return { unchanged: without(kept, recoloured), recoloured, removed: without(before.cells, after.cells), added };
}

const text = (value: string | undefined): string => (value === undefined ? 'none' : quoted(abridged(value, 24)));

const SETTINGS: Readonly<Record<string, (settings: Settings) => string>> = {
  Mode: ({ rule }) => rule.title,
  Size: ({ space }) => {
    const area = areaOf(space);
    return area ? dimensions(area) : 'none';
  },
  Edges: ({ space }) => space.edges,
  Generation: ({ generation }) => grouped(generation),
  Seed: ({ seed }) => String(seed),
};

export function compareSettings(before: Settings, after: Settings): SettingDifference[] {
  const settings = Object.entries(SETTINGS).map(([label, show]) => ({
    label,
    before: show(before),
    after: show(after),
  }));
  const credits = (
    [
      ['Name', 'name'],
      ['Author', 'author'],
      ['Description', 'description'],
    ] as const
  )
    .filter(([, key]) => before[key] !== after[key])
    .map(([label, key]) => ({ label, before: text(before[key]), after: text(after[key]) }));
  return [...settings.filter((setting) => setting.before !== setting.after), ...credits];
}
