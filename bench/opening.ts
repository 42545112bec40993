// How long a Conway world takes to open in a real VS Code, beside an earlier release of the extension.
import { readFileSync } from 'node:fs';
import { startHost } from '../test/vscode/workbench/setup';
import { Workbench } from '../test/vscode/workbench/workbench';
import type { Benchmark } from './measure';

const WINDOWS = 5;
const NAMES = ['first', 'second', 'third', 'fourth'].map((name) => `${name}.life.json`);

type Host = Awaited<ReturnType<typeof startHost>>['host'];

/** In a new window, the seconds from a double click on each of `NAMES` until its status line shows. */
async function timeWindow(host: Host): Promise<number[]> {
  const world = readFileSync('samples/glider-gun.life.json', 'utf8');
  const vscode = await Workbench.open(host, Object.fromEntries(NAMES.map((name) => [name, world])));
  try {
    // The window's own start goes on for a while after it answers.
    await vscode.page.waitForTimeout(5000);
    const times: number[] = [];
    for (const name of NAMES) {
      const start = performance.now();
      const known = await vscode.editorNames();
      await vscode.inExplorer(name).dblclick();
      const footer = (await vscode.newWebview(known)).locator('footer');
      // A locator's own waiting backs off to half a second.
      while ((await footer.count()) === 0) await vscode.page.waitForTimeout(15);
      times.push((performance.now() - start) / 1000);
    }
    return times;
  } finally {
    await vscode.close();
  }
}

function median(times: readonly number[]): number {
  return [...times].sort((a, b) => a - b)[times.length >> 1];
}

export const OPENING: Benchmark = {
  name: 'opening',
  async *run() {
    const release = process.env.LIFE_RELEASE;
    if (!release) throw new Error("Set LIFE_RELEASE to the path of an earlier release's .vsix");
    const hosts = [await startHost(), await startHost(release)];
    try {
      const windows: number[][][] = [[], []];
      for (let round = 0; round < WINDOWS; round++)
        for (const [side, { host }] of hosts.entries()) windows[side].push(await timeWindow(host));
      for (const [work, from, to] of [
        ["Opening a window's first Conway world", 0, 1],
        ['Opening another', 1, NAMES.length],
      ] as const) {
        const [ours, theirs] = windows.map((all) => median(all.flatMap((times) => times.slice(from, to))));
        yield { work, against: 'the release', ours, theirs, limit: 1 };
      }
    } finally {
      for (const { stop } of hosts) stop();
    }
  },
};
