// Installs the dependencies unless they are up to date, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // Under `npm install --global GIT-URL`, this npm would inherit that flag. Scripts would bring it back here.
  execSync('npm ci --include=dev --no-global --ignore-scripts --loglevel=error', { stdio: 'inherit' });
}
