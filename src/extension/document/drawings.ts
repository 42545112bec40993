// A drawing is what a file held before a later generation took its place. Undo brings it back only until the window is
// reloaded, so it is also kept in the extension's storage.
import * as vscode from 'vscode';
import { readWorld } from '../../engine/formats/read';
import type { World } from '../../engine/world/world';
import { namesIn, readText } from '../files';
import { reporting } from '../report';
import { writeWhole } from '../writing';

/** For one file. Past that the second goes, since the first is the one that the others grew from. */
const MOST_KEPT = 10;
/** An empty file of this name says that the user has closed the offer. */
const DISMISSED = 'dismissed';
const A_COPY = 'a copy of your drawing';

/** `storage/HASH-OF-URI/GENERATION` holds the text that the file had at that generation. */
export class Drawings {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly storage: vscode.Uri) {}

  keep(file: vscode.Uri, text: string, generation: number): void {
    this.change(file, async (folder, names) => {
      await writeWhole(vscode.Uri.joinPath(folder, String(generation)), new TextEncoder().encode(text), A_COPY);
      const generations = generationsIn(names);
      // Later ones belong to a history that the user has left.
      const left = generations.filter((kept) => kept > generation);
      const crowded = generations.filter((kept) => kept < generation).slice(1, 2 - MOST_KEPT);
      const unwanted = [...left, ...crowded].map(String).concat(names.filter((name) => name === DISMISSED));
      for (const name of unwanted) await vscode.workspace.fs.delete(vscode.Uri.joinPath(folder, name));
    });
  }

  /** The generations of a file's drawings, earliest first, and whether to offer them unasked. */
  list(file: vscode.Uri): Promise<{ generations: number[]; isDismissed: boolean }> {
    return this.inTurn(file, (_, names) => ({
      generations: generationsIn(names),
      isDismissed: names.includes(DISMISSED),
    }));
  }

  load(file: vscode.Uri, generation: number): Promise<World> {
    return this.inTurn(
      file,
      async (folder) => readWorld(await readText(vscode.Uri.joinPath(folder, String(generation))), file.path).world,
    );
  }

  dismiss(file: vscode.Uri): void {
    this.change(file, (folder) => writeWhole(vscode.Uri.joinPath(folder, DISMISSED), new Uint8Array()));
  }

  /** A new world has taken the name of a file that is gone. */
  forget(file: vscode.Uri): void {
    this.change(file, async (folder, names) => {
      if (names.length > 0) await vscode.workspace.fs.delete(folder, { recursive: true });
    });
  }

  copy(from: vscode.Uri, to: vscode.Uri): void {
    this.change(to, async (folder) => {
      const source = this.folderOf(from);
      for (const name of await namesIn(source)) {
        const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(source, name));
        await writeWhole(vscode.Uri.joinPath(folder, name), bytes, A_COPY);
      }
    });
  }

  private change(file: vscode.Uri, task: (folder: vscode.Uri, names: string[]) => Promise<void>): void {
    void reporting(async () => {
      await this.inTurn(file, task);
      this.changes.fire();
    });
  }

  private inTurn<Result>(
    file: vscode.Uri,
    task: (folder: vscode.Uri, names: string[]) => Result | Promise<Result>,
  ): Promise<Result> {
    const result = this.last.then(async () => {
      const folder = this.folderOf(file);
      return task(folder, await namesIn(folder));
    });
    this.last = result.catch(() => undefined);
    return result;
  }

  private folderOf(file: vscode.Uri): vscode.Uri {
    return vscode.Uri.joinPath(this.storage, hashOf(file.toString()));
  }
}

/** FNV-1a, in 64 bits. A URI itself can be too long for a file's name. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

function generationsIn(names: readonly string[]): number[] {
  return names
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}
