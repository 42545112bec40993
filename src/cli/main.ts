// The `life` command. It exits with 0, with 1 for bad input, or with 2 for a wrong call.
import { isMainThread } from 'node:worker_threads';
import { CommanderError } from 'commander';
import { LifeError, messageOf } from '../engine';
import { WrongCall } from './options';
import { HELP_HINT, program } from './program';
import { serveSearch } from './search';
import { complain, watchStreams } from './streams';

if (isMainThread) {
  watchStreams();
  program().parseAsync().catch(failed);
} else {
  serveSearch();
}

function failed(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof WrongCall) {
    complain(error.message);
    process.stderr.write(`${HELP_HINT}\n`);
    process.exitCode = 2;
  } else {
    complain(error instanceof LifeError ? error.message : `unexpected error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
