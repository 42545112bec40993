import * as vscode from 'vscode';

/** The page holds nothing from the document, which reaches it only in messages. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri, bundle: 'page' | 'search'): void {
  const assets = vscode.Uri.joinPath(extension, 'dist', 'webview');
  const nonce = crypto.randomUUID();
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const policy = [
    `default-src 'none'`,
    `script-src 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    `worker-src blob:`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
  ];
  webview.options = { enableScripts: true, localResourceRoots: [assets] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${asset(`${bundle}.css`)}">
    <title>Life</title>
  </head>
  <body data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <script nonce="${nonce}" src="${asset(`${bundle}.js`)}"></script>
  </body>
</html>`;
}
