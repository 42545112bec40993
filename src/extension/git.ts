import * as vscode from 'vscode';
import { LifeError } from '../engine/errors';
import { nameOf, readText } from './files';

/** The part that we use of the built-in Git extension's API. */
interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): {
    readonly state: 'uninitialized' | 'initialized';
    readonly onDidChangeState: vscode.Event<unknown>;
    getRepository(uri: vscode.Uri): object | null;
    toGitUri(uri: vscode.Uri, ref: string): vscode.Uri;
  };
}

/** A file's text as it was last committed. */
export async function headOf(uri: vscode.Uri): Promise<string> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  if (!extension?.enabled) throw new LifeError("VS Code's Git extension is not running here");
  const git = extension.getAPI(1);
  if (git.state !== 'initialized') {
    await new Promise<void>((resolve) => {
      const subscription = git.onDidChangeState(() => {
        subscription.dispose();
        resolve();
      });
    });
  }
  if (!git.getRepository(uri)) throw new LifeError(`${nameOf(uri)} is not in a git repository that is open`);
  try {
    return await readText(git.toGitUri(uri, 'HEAD'));
  } catch (error) {
    throw error instanceof vscode.FileSystemError ? new LifeError(`${nameOf(uri)} has not been committed`) : error;
  }
}
