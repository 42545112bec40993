import * as vscode from 'vscode';
import {
  MODES,
  dimensions,
  freshSeed,
  newWorld,
  parseSize,
  writeWorldFile,
  needsEdges,
  type Rule,
  type SettingsChange,
} from '../../engine';
import { askFor, pickFrom } from '../ask';
import type { NewFiles } from '../new-files';

const SIDES = [64, 32, 128, 256, 1024];

/** Asks for a mode, a size and a filling. Escape at any step leaves nothing behind. */
export async function createWorld(newFiles: NewFiles): Promise<void> {
  const modes = MODES.map((rule) => ({ label: rule.title, detail: rule.summary, rule }));
  const mode = await pickFrom(modes, { title: 'New World (1/3)', placeHolder: 'Mode' });
  const space = mode && (await askSpace(mode.rule));
  if (!space) return;

  const fillings = [
    { label: 'Blank', isRandom: false },
    { label: 'Random', description: 'every state equally likely', isRandom: true },
  ];
  const filling = await pickFrom(fillings, { title: 'New World (3/3)', placeHolder: 'Cells' });
  if (!filling) return;

  const world = newWorld({ rule: mode.rule.id, ...space }, filling.isRandom ? { seed: freshSeed() } : undefined);
  await newFiles.open('world', writeWorldFile(world));
}

async function askSpace(rule: Rule): Promise<SettingsChange | undefined> {
  const title = 'New World (2/3)';
  const sizes = SIDES.map((side) => ({ width: side, height: side }));
  const choices: (vscode.QuickPickItem & { space?: SettingsChange })[] = [
    ...sizes.map((size) => ({ label: dimensions(size), space: { size } })),
    ...(needsEdges(rule)
      ? []
      : [{ label: 'Unbounded', description: 'an endless plane', space: { edges: 'unbounded' as const } }]),
    { label: 'Another size…' },
  ];
  const picked = await pickFrom(choices, { title, placeHolder: 'Size' });
  if (!picked || picked.space) return picked?.space;
  const size = await askFor({ title, prompt: 'Width and height', value: '80x40' }, parseSize);
  return size && { size };
}
