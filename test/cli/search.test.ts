import { expect, it } from 'vitest';
import { IS_WINDOWS, PATIENTLY, folderWith, life, start } from './command';

it('finds the same on any number of threads, and makes again a soup that it names', async () => {
  const { path } = folderWith({});
  const search = (threads) => life(path, `search --soups 30 --root k_ --rule HighLife --json --threads ${threads}`);
  const [one, three] = await Promise.all([search(1), search(3)]);
  expect(three).toEqual({ ...one, status: 0, stderr: '' });
  const { rule, root, soups, finds, longest } = JSON.parse(one.stdout);
  expect([rule, root, soups]).toEqual(['B36/S23', 'k_', 30]);

  const identified = async (id) => {
    await life(path, `new --soup ${id} --rule ${rule} -o ${id}.rle`);
    return JSON.parse((await life(path, `identify ${id}.rle --json`)).stdout);
  };
  expect((await identified(finds[0].soups[0])).census).toHaveProperty(finds[0].apgcode);
  expect((await identified(longest.soup)).at).toBe(longest.at);
});

it('names the objects, and keeps a root from the terminal', async () => {
  const { stdout } = await life(folderWith({}).path, 'search --soups 3 --root \x1b[2J');
  expect(stdout).toMatch(/^3 soups in Conway.*\n(.*\n)* +\d+ {2}Block +xs4_33 +\[2J\d\n/);
  expect(stdout).not.toContain('\x1b');
});

it.each([
  ['search', 2, '--soups'],
  ['search --soups 0', 2, 'The count must be'],
  ['search --soups 5 --rule /2/3', 1, 'only in a rule with two states'],
  ['new --soup a1 --random', 2, 'cannot be used with'],
])('refuses "%s"', async (line, status, message) => {
  expect(await life(folderWith({}).path, line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

it.skipIf(IS_WINDOWS)('shows its progress, and stops for Ctrl+C with the results so far', async () => {
  const preload = 'process.stderr.isTTY = true';
  const { child, ended } = start(folderWith({}).path, 'search --soups 1e9 --threads 1 --json', { preload });
  let progress = '';
  child.stderr.on('data', (text) => (progress += text));
  await expect.poll(() => progress, PATIENTLY).toContain('of 1,000,000,000 soups');
  child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(130);
  expect(stderr).toContain(`stopped after ${JSON.parse(stdout).soups.toLocaleString('en')} of`);
});
