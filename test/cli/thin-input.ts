import { expect } from 'vitest';
import { folderWith, life } from './command';

const MOST_MEGABYTES = 600;

// The heap's limit makes Node collect its garbage in good time, so the peak does not depend on the machine's memory.
const HEAP_LIMIT = '--max-old-space-size=450';
const REPORT_PEAK = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS / 1024));`;

/** The population that `life info` finds in a text, or its refusal. Either way it must have taken little memory. */
export async function readThinInput(text: string) {
  const { path } = folderWith({ input: text });
  const { stdout, stderr } = await life(path, 'info input --json', { preload: REPORT_PEAK, nodeFlags: [HEAP_LIMIT] });
  expect(Number(/^peak (.*)/m.exec(stderr)?.[1] ?? Infinity)).toBeLessThan(MOST_MEGABYTES);
  return stdout ? JSON.parse(stdout).population : /^life: input(?::\d+)?: (.*)/.exec(stderr)?.[1];
}
