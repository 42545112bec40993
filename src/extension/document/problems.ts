import * as vscode from 'vscode';
import { LifeError, type Problem } from '../../engine/errors';
import { sentence } from '../../engine/phrases';
import { isReadOnly, isWorld, modelOf, rangeOf } from './models';

/** Keeps the Problems view in step with every open world, in whichever editor it is open. */
export function reportProblems(): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('life');

  function check(document: vscode.TextDocument): void {
    // Nothing can be done about a file's past in git.
    if (!isWorld(document) || isReadOnly(document.uri)) return;
    const result = modelOf(document).read();
    collection.set(
      document.uri,
      result instanceof LifeError
        ? [diagnostic(document, result, vscode.DiagnosticSeverity.Error)]
        : result.warnings.map((warning) => diagnostic(document, warning, vscode.DiagnosticSeverity.Warning)),
    );
  }

  vscode.workspace.textDocuments.forEach(check);
  return vscode.Disposable.from(
    collection,
    vscode.workspace.onDidOpenTextDocument(check),
    vscode.workspace.onDidChangeTextDocument(({ document }) => check(document)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
  );
}

function diagnostic(
  document: vscode.TextDocument,
  problem: Problem,
  severity: vscode.DiagnosticSeverity,
): vscode.Diagnostic {
  const range = rangeOf(document, problem.span ?? { offset: 0, length: 0 });
  return Object.assign(new vscode.Diagnostic(range, sentence(problem.message), severity), { source: 'Life' });
}
