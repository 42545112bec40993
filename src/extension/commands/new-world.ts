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
import { pickRule } from '../rule-picker';

const SIDES = [64, 32, 128, 256, 1024];

/** Asks for a mode, a size and a filling. Escape at any step leaves nothing behind. */
export async function createWorld(newFiles: NewFiles): Promise<void> {
  const rule = await askMode();
  const space = rule && (await askSpace(rule));
  if (!space) return;

  const fillings = [
    { label: 'Blank', isRandom: false },
    { label: 'Random', description: describeSoup(rule), isRandom: true },
  ];
  const filling = await pickFrom(fillings, { title: 'New World (3/3)', placeHolder: 'Cells' });
  if (!filling) return;

  const world = newWorld({ rule: rule.id, ...space }, filling.isRandom ? { seed: freshSeed() } : undefined);
  await newFiles.open('world', writeWorldFile(world));
}

async function askMode(): Promise<Rule | undefined> {
  const title = 'New World (1/3)';
  const choices: (vscode.QuickPickItem & { rule?: Rule })[] = [
    ...MODES.map((rule) => ({ label: rule.title, detail: rule.summary, rule })),
    { label: 'Other rule…', detail: 'Find one by its name, or type its notation' },
  ];
  const picked = await pickFrom(choices, { title, placeHolder: 'Mode' });
  return picked && (picked.rule ?? pickRule(title));
}

function describeSoup({ soupDensity, states }: Rule): string {
  const isEven = soupDensity === 1 - 1 / states.length;
  return isEven ? 'every state equally likely' : `${Math.round(100 * soupDensity)}% of cells alive`;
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
