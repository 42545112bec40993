import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, start } from './command';

const ruleWith = (states: number) => `@RULE Mine\n@TABLE\nn_states:${states}\nneighborhood:Moore\nsymmetries:none`;

async function life(command: string, files: Record<string, string>) {
  const { path } = folderWith({});
  for (const [name, text] of Object.entries({ 'a/b/p.rle': 'x = 1, y = 1, rule = Mine\nA!', ...files })) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  }
  const { stdout, ended } = start(path, command);
  return { ...(await ended), stdout: stdout() };
}

it.each([
  [{ 'a/b/Mine.rule': ruleWith(3), 'Rules/Mine.rule': ruleWith(4), 'more/Mine.rule': ruleWith(5) }, 3],
  [{ 'Rules/Mine.rule': ruleWith(4), 'more/Mine.rule': ruleWith(5) }, 4],
  [{ 'more/Mine.rule': ruleWith(5) }, 5],
])('finds the nearest table among %j, and saves it with the world', async (files, states) => {
  const { stdout } = await life('convert a/b/p.rle --rules more', files);
  expect(JSON.parse(stdout).table).toContain(`n_states:${states}`);
});

it('takes a table for --rule, and calls a missing one a mistake in the command', async () => {
  expect(JSON.parse((await life('new --rule Mine', { 'Mine.rule': ruleWith(3) })).stdout).rule).toBe('Mine');
  expect(await life('new --rule Mine', {})).toMatchObject({ status: 2, stderr: expect.stringContaining('Mine.rule') });
});
