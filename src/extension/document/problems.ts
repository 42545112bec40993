import * as vscode from 'vscode';
import { LifeError, type Problem } from '../../engine/errors';
import { EXTENSIONS } from '../../engine/formats/table';
import { sentence } from '../../engine/phrases';
import { isReadOnly, isWorld, modelOf, onDidAdopt, rangeOf, workspaceEditOf } from './models';

/** Keeps the Problems view in step with every open world, in whichever editor it is open, and offers quick fixes. */
export function reportProblems(): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('life');

  function check(document: vscode.TextDocument): void {
    if (!canBeMended(document)) return;
    const diagnostics = modelOf(document)
      .problems()
      .map((problem) => diagnosticOf(document, problem));
    collection.set(document.uri, diagnostics);
  }

  vscode.workspace.textDocuments.forEach(check);
  const providedCodeActionKinds = [vscode.CodeActionKind.QuickFix];
  return vscode.Disposable.from(
    collection,
    onDidAdopt(check),
    vscode.workspace.onDidOpenTextDocument(check),
    vscode.workspace.onDidChangeTextDocument(({ document }) => check(document)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
    vscode.languages.registerCodeActionsProvider(
      EXTENSIONS.map((extension) => ({ pattern: `**/*${extension}` })),
      { provideCodeActions: quickFixes },
      { providedCodeActionKinds },
    ),
  );
}

/** Nothing can be done about a file's past in git. */
function canBeMended(document: vscode.TextDocument): boolean {
  return isWorld(document) && !isReadOnly(document.uri);
}

function diagnosticOf(document: vscode.TextDocument, problem: Problem): vscode.Diagnostic {
  const range = rangeOf(document, problem.span ?? { offset: 0, length: 0 });
  const severity = problem instanceof LifeError ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
  return Object.assign(new vscode.Diagnostic(range, sentence(problem.message), severity), { source: 'Life' });
}

/** Those of the problems on the lines of `range`. */
function quickFixes(document: vscode.TextDocument, range: vscode.Range): vscode.CodeAction[] {
  if (!canBeMended(document)) return [];
  return modelOf(document)
    .problems()
    .flatMap((problem) => {
      const diagnostic = diagnosticOf(document, problem);
      if (diagnostic.range.start.line > range.end.line || diagnostic.range.end.line < range.start.line) return [];
      return (problem.remedies ?? []).map(({ title, edits }) =>
        Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
          diagnostics: [diagnostic],
          edit: workspaceEditOf(document, edits),
        }),
      );
    });
}
