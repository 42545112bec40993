// How one world differs from another.
import { Cells } from '../cells/cells';
import { unlike, without } from '../cells/combining';
import { DEAD } from '../cells/tile';
import { abridged, dimensions, grouped, quoted } from '../phrases';
import { sameRule } from '../rules/rule';
import { convertedByName, hasManyStates, liveStates, namesake } from '../rules/states';
import { describeEdges, sizeOf, topologyOf } from '../topology/space';
import { sameLabel, sameLabels } from '../world/labels';
import type { Settings, World } from '../world/world';

/** In the order that they are drawn, so that a change is seen however far out the view is. */
export const CHANGES = ['unchanged', 'recoloured', 'removed', 'added'] as const;
export type Change = (typeof CHANGES)[number];

export interface SettingDifference {
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

/**
 * States are matched by name. Rules with no live state in common, such as Conway and a colour mode, cannot be matched so,
 * and then a cell that is live in both has not changed.
 */
export function compareCells(before: World, after: World): Record<Change, Cells> {
  const added = without(after.cells, before.cells);
  const kept = without(after.cells, added);
  const haveLikeStates = liveStates(before.rule).some((info) => namesake(info, after.rule) !== undefined);
  const recoloured =
    haveLikeStates && [before.rule, after.rule].some(hasManyStates)
      ? unlike(
          kept,
          convertedByName(before.cells, before.rule, after.rule, () => DEAD),
        )
      : Cells.none;
  return { unchanged: without(kept, recoloured), recoloured, removed: without(before.cells, after.cells), added };
}

const text = (value: string | undefined): string => (value === undefined ? 'none' : quoted(abridged(value, 24)));

const SETTINGS: Readonly<Record<string, (settings: Settings) => string>> = {
  Size: ({ space }) => (topologyOf(space).isPlane ? 'none' : dimensions(sizeOf(space))),
  Edges: ({ space }) => describeEdges(space),
  Generation: ({ generation }) => grouped(generation),
  Seed: ({ seed }) => String(seed),
};

export function compareSettings(before: Settings, after: Settings): SettingDifference[] {
  // A long notation is shortened in its title, so two rules may differ though their titles do not.
  const modes = sameRule(before.rule, after.rule)
    ? []
    : [{ label: 'Mode', before: before.rule.title, after: after.rule.title }];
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
  const labels = sameLabels(before.labels, after.labels)
    ? []
    : [{ label: 'Labels', before: labelsOnlyIn(before, after), after: labelsOnlyIn(after, before) }];
  return [...modes, ...settings.filter((setting) => setting.before !== setting.after), ...credits, ...labels];
}

function labelsOnlyIn({ labels = [] }: Settings, other: Settings): string {
  const [first, ...more] = labels.filter((label) => !other.labels?.some((its) => sameLabel(its, label)));
  if (!first) return labels.length > 0 ? 'no others' : 'none';
  return `${text(first.text)} at (${first.x}, ${first.y})${more.length > 0 ? ` and ${grouped(more.length)} more` : ''}`;
}
