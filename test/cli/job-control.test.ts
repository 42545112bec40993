import { beforeEach, expect, it } from 'vitest';
import { IS_WINDOWS, PATIENTLY, PRETEND_TERMINAL, folderWith, start } from './command';

beforeEach(({ skip }) => skip(IS_WINDOWS, 'Windows cannot suspend a program'));

async function playing() {
  const player = start(folderWith({}).path, 'play', { preload: PRETEND_TERMINAL });
  await expect.poll(player.stdout, PATIENTLY).toMatch(/Generation/);
  return player;
}

it('gives the terminal back when it is suspended, and takes it again when it goes on', async () => {
  const { child, stdout } = await playing();
  child.kill('SIGTSTP');
  await expect.poll(stdout, PATIENTLY).toMatch(/\?1049l<cooked>/);
  child.kill('SIGCONT');
  await expect.poll(stdout, PATIENTLY).toMatch(/\?1049l<cooked>[^]*<raw>[^]*\?1049h[^]*Q quit/);
});

it('takes the terminal again after a stop that gave no warning', async () => {
  const { child, stdout } = await playing();
  child.kill('SIGSTOP');
  child.kill('SIGCONT');
  await expect.poll(stdout, PATIENTLY).toMatch(/<cooked><raw>[^]*\?1049h[^]*Q quit/);
});
