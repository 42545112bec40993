// Opens a scratch copy of the samples in VS Code with the extension loaded. Without VS Code, plays in the terminal.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const EDITORS = [
  'code',
  'code-insiders',
  'codium',
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
];

const ADVICE = `
VS Code was not found, so that was the terminal player. To get the editor, install VS Code from
https://code.visualstudio.com, put its "code" command on the PATH, and run "npm start" again. Or run
"npm run package" and give the .vsix file to "Extensions: Install from VSIX..." in any VS Code.`;

function run(command, args, stdio) {
  // On Windows "code" is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const quote = (text) => (shell ? `"${text}"` : text);
  return spawnSync(command, args.map(quote), { stdio, shell }).status ?? 1;
}

const editor = EDITORS.find((command) => run(command, ['--version'], 'ignore') === 0);
if (editor) {
  const folder = join(mkdtempSync(join(tmpdir(), 'life-')), 'samples');
  cpSync('samples', folder, { recursive: true });
  console.log(`Opening a copy of the samples in ${folder}`);
  const args = [
    '--new-window',
    `--extensionDevelopmentPath=${process.cwd()}`,
    folder,
    join(folder, 'glider-gun.life.json'),
  ];
  process.exitCode = run(editor, args, 'inherit');
} else {
  const briefly = process.stdout.isTTY ? [] : ['--generations', '3'];
  process.exitCode = spawnSync(process.execPath, ['dist/cli.js', ...briefly], { stdio: 'inherit' }).status ?? 1;
  console.log(ADVICE);
}
