// The `life` command. It exits with 0, with 1 for bad input, or with 2 for a wrong call.
import { CommanderError } from 'commander';
import { LifeError, messageOf } from '../engine/errors';
import { complain } from './messages';
import { program } from './program';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has seen enough, as `head` does.
  if (error.code === 'EPIPE') process.exit(0);
  complain(`cannot write the output: ${error.message}`);
  process.exit(1);
});

program()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      complain(error instanceof LifeError ? error.message : `unexpected error: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  });
