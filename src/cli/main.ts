// The `life` command.
import { isMainThread } from 'node:worker_threads';
import { CommanderError } from 'commander';
import { WrongCall } from './options';
import { HELP_HINT, program } from './program';
import { serveSearch } from './search';
import { BAD_INPUT, WRONG_CALL, complain, describeFailure, watchStreams } from './streams';

if (isMainThread) {
  watchStreams();
  program().parseAsync().catch(failed);
} else {
  serveSearch();
}

function failed(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else if (error instanceof WrongCall) {
    complain(error.message);
    process.stderr.write(`${HELP_HINT}\n`);
    process.exitCode = WRONG_CALL;
  } else {
    complain(describeFailure(error));
    process.exitCode = BAD_INPUT;
  }
}
