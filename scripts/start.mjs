// Opens a scratch copy of the samples in VS Code with the extension loaded. Without VS Code, plays in the terminal.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// In a terminal over Remote-SSH, in a dev container or in code-server, `code` only passes requests to the window, and
// ignores --extensionDevelopmentPath.
const IS_REMOTE = Boolean(process.env.VSCODE_IPC_HOOK_CLI);

const EDITORS = [
  'code',
  'code-insiders',
  'codium',
  ...(IS_REMOTE ? ['code-server'] : []),
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
];

const ADVICE = `
VS Code was not found, so that was the terminal player. To get the editor, install VS Code from
https://code.visualstudio.com, put its "code" command on the PATH, and run "npm start" again. Or run
"npm run package" and give the .vsix file to "Extensions: Install from VSIX..." in any VS Code.`;

function run(command, args, stdio) {
  // On Windows "code" and "npm" are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const quote = (text) => (shell ? `"${text}"` : text);
  return spawnSync(command, args.map(quote), { stdio, shell }).status ?? 1;
}

function install(editor) {
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  console.log('VS Code is connected remotely, so the extension is packaged and installed on this machine.');
  return (
    run('npm', ['run', 'package', '--silent'], 'inherit') ||
    run(editor, ['--install-extension', resolve(`${name}-${version}.vsix`), '--force'], 'inherit')
  );
}

function openSamples(editor, flags) {
  const folder = join(mkdtempSync(join(tmpdir(), 'life-')), 'samples');
  cpSync('samples', folder, { recursive: true });
  console.log(`Opening a copy of the samples in ${folder}`);
  return run(editor, ['--new-window', ...flags, folder, join(folder, 'glider-gun.life.json')], 'inherit');
}

const editor = EDITORS.find((command) => run(command, ['--version'], 'ignore') === 0);
if (editor && IS_REMOTE) {
  process.exitCode = install(editor) || openSamples(editor, []);
} else if (editor) {
  process.exitCode = openSamples(editor, [`--extensionDevelopmentPath=${process.cwd()}`]);
} else {
  const briefly = process.stdout.isTTY ? [] : ['--generations', '3'];
  process.exitCode = spawnSync(process.execPath, ['dist/cli.js', ...briefly], { stdio: 'inherit' }).status ?? 1;
  console.log(ADVICE);
}
