// What Check My Program refuses to do. Its failures are shown in test/vscode.
import { expect, it, onTestFinished, vi } from 'vitest';
import { start, wait } from '../support/editors';
import { workspace } from '../support/vscode/api';

it('asks nothing and starts nothing in an untrusted workspace', async () => {
  const vscode = start({});
  const asksForNode = vi.spyOn(process, 'getBuiltinModule');
  onTestFinished(() => asksForNode.mockRestore());
  workspace.isTrusted = false;
  vscode.answers.push(undefined, 'node life.mjs', 'Check');
  await Promise.all([vscode.run('life.checkProgram', 'node life.mjs'), wait()]);
  expect(vscode.said).toEqual([[expect.stringContaining('a workspace that you trust'), 'Manage Workspace Trust']]);
  expect(asksForNode).not.toHaveBeenCalledWith('node:child_process');
});
