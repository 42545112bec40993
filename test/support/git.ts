import { execFileSync } from 'node:child_process';

/** Makes a repository of a folder, with all that is in it as the first commit. */
export function commitAll(folder: string) {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd: folder });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--message', 'Add the worlds');
}
