import { expect, it } from 'vitest';
import { open } from './workbench/fixtures';

it('searches soups with no world open, and goes on while one opens beside it', async () => {
  const vscode = await open({});
  await vscode.command('Life: Search Soups');
  const search = await vscode.newWebview();
  await search.getByLabel('Soups', { exact: true }).fill('1e9');
  await search.getByLabel('Root').fill('mine_');
  await vscode.press('Enter');

  const known = await vscode.editorNames();
  const soup = search.getByRole('listitem').filter({ hasText: '× Block xs4_33' }).getByRole('button').first();
  await soup.hover();
  const id = await soup.innerText();
  await soup.click();
  await vscode.newEditor(known);
  expect(await vscode.tabs()).toEqual(['Search Soups', `soup-${id.replace('_', '-')}.life.json`]);
  expect(await search.getByRole('status').innerText()).toContain('Searching');
  await search.getByRole('button', { name: 'Stop' }).click();
  await search.getByText('Stopped after').waitFor();
});
