import * as vscode from 'vscode';

/** The page holds nothing from the document, which reaches it only in messages. */
export function pageFor(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = crypto.randomUUID();
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const policy = [
    `default-src 'none'`,
    `script-src 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    `worker-src blob:`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${asset('page.css')}">
    <title>Life</title>
  </head>
  <body data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <script nonce="${nonce}" src="${asset('page.js')}"></script>
  </body>
</html>`;
}
