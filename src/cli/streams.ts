// Standard output and standard error, and what happens when they cannot be written.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { codeOf, complain, reasonOf } from './messages';

export const STANDARD_STREAM = '-';

export function watchStreams(): void {
  process.stdout.on('error', outputFailed);
  // Nobody is left to tell. The job itself, such as writing a file, can still be done.
  process.stderr.on('error', () => undefined);
}

/** Resolves when the text has been taken, so that a slow reader slows the writer. */
export async function print(text: string): Promise<void> {
  const { fd } = process.stdout;
  // Pipes and terminals are sockets. For a file, Node's stream silently drops what a nearly full disk does not take.
  if (process.stdout instanceof Socket) return new Promise((resolve) => process.stdout.write(text, () => resolve()));
  try {
    writeFileSync(fd, text);
  } catch (error) {
    outputFailed(error);
  }
}

function outputFailed(error: unknown): never {
  // The reader has seen enough, as `head` does.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  complain(`cannot write the output: ${reasonOf(error)}`);
  process.exit(1);
}
