// Hosts the player in this process's terminal.
import { openSync } from 'node:fs';
import { constants } from 'node:os';
import { ReadStream } from 'node:tty';
import type { Screen } from '../terminal/display';
import { Player, type Ending, type Programme } from '../terminal/player';

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const HAS_JOB_CONTROL = process.platform !== 'win32';

const SCREEN: Screen = {
  get size() {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  },
  inColour: !process.env.NO_COLOR,
  write: (text) => void process.stdout.write(text),
  // A raw terminal does not make a signal of Ctrl+Z. It goes to the whole job, as in `npm start`, which 0 stands for.
  suspend: () => HAS_JOB_CONTROL && process.kill(0, 'SIGTSTP'),
};

export function canShowPlayer(): boolean {
  return process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export async function playOnTty(programme: Programme): Promise<Ending> {
  const keyboard = openKeyboard();
  const playing = new AbortController();
  try {
    return await new Promise<Ending>((resolve) => {
      const player = new Player(SCREEN, programme, resolve);
      keyboard?.setRawMode(true).setEncoding('utf8');
      keyboard?.on('data', (data: string) => player.input(data)).on('error', () => player.quit());
      process.stdout.on('resize', () => player.resize());
      if (HAS_JOB_CONTROL) followJobControl(player, keyboard, playing.signal);
      // Every way out passes through 'exit', a crash too. Node itself undoes raw mode.
      process.on('exit', () => player.quit());
      for (const signal of FATAL_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
    });
  } finally {
    playing.abort();
    keyboard?.destroy();
  }
}

/** Gives the terminal back before the shell suspends this process, and takes it again after `fg`. */
function followJobControl(player: Player, keyboard: ReadStream | undefined, until: AbortSignal): void {
  function stop(): void {
    player.leaveScreen();
    keyboard?.setRawMode(false);
    // With no listener, the signal stops the process inside this call. Where no shell could resume it, it does nothing.
    process.off('SIGTSTP', stop).off('SIGCONT', resume);
    process.kill(process.pid, 'SIGTSTP');
    resume();
    process.on('SIGTSTP', stop).on('SIGCONT', resume);
  }

  function resume(): void {
    // After SIGSTOP, which gives no warning, the shell has reset the terminal while Node still takes it to be raw.
    // After `bg`, changing the mode stops the process again, before it can draw over the shell.
    keyboard?.setRawMode(false).setRawMode(true);
    player.takeScreen();
    // Only the job in the foreground is told of a resize, so have Node measure again.
    process.kill(process.pid, 'SIGWINCH');
  }

  process.on('SIGTSTP', stop).on('SIGCONT', resume);
  until.addEventListener('abort', () => process.off('SIGTSTP', stop).off('SIGCONT', resume));
}

/** Standard input may be the world, or a pipe, so keys then come from the terminal itself. */
function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}
