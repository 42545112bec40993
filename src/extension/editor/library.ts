import * as vscode from 'vscode';
import { messageOf } from '../../engine/errors';
import { readWorld } from '../../engine/formats/read';
import { RLE } from '../../engine/formats/rle';
import { LIBRARY } from '../../engine/library';
import type { Classic } from '../../engine/library/classic';
import { abridged, counted, printable, sentence } from '../../engine/phrases';
import { thumbnailOf } from '../../engine/view/thumbnail';
import { describeBehaviour } from '../../engine/world/behaviour';
import type { LibraryEntry } from '../../protocol';
import { PATTERN_GLOB, currentText, findPatternFiles, nameOf, readText } from '../files';

/** Reading shares a thread with every edit, so a larger file is listed by its name alone. */
const MAX_PREVIEWED_BYTES = 2 ** 18;
const SETTLING_MILLISECONDS = 300;
const MAX_LINE = 100;

const CLASSICS = Object.entries(LIBRARY).flatMap(([group, classics]) =>
  classics.map((classic) => ({ ...classic, group })),
);

/** What one editor's library lists: the classics, and the workspace's pattern files as they come and go. */
export class Library {
  private readonly classics = CLASSICS.map(entryOfClassic);
  private files = new Map<string, { uri: vscode.Uri; mtime: number; entry: LibraryEntry }>();
  private watcher: vscode.Disposable | undefined;
  private timer: unknown;
  private scans = 0;

  constructor(private readonly show: (entries: readonly LibraryEntry[]) => void) {}

  open(): void {
    this.close();
    const watcher = (this.watcher = vscode.workspace.createFileSystemWatcher(PATTERN_GLOB));
    for (const onEvent of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
      onEvent(() => this.scanAfter(SETTLING_MILLISECONDS));
    }
    this.list();
    this.scanAfter(0);
  }

  close(): void {
    this.scans++;
    clearTimeout(this.timer);
    this.watcher?.dispose();
  }

  /** Only what has been listed can be taken. */
  async take(id: string): Promise<{ text: string; fileName?: string } | undefined> {
    const classic = CLASSICS.find(({ name }) => name === id);
    if (classic) return { text: `#N ${classic.name}\n${classic.rle}!` };
    const uri = this.files.get(id)?.uri;
    return uri && { text: await currentText(uri), fileName: nameOf(uri) };
  }

  private list(): void {
    this.show([...this.classics, ...Array.from(this.files.values(), ({ entry }) => entry)]);
  }

  private scanAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.scan(), milliseconds);
  }

  private async scan(): Promise<void> {
    const scan = ++this.scans;
    const files: typeof this.files = new Map();
    for (const uri of await findPatternFiles()) {
      // It may have gone since it was found.
      const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
      const known = this.files.get(uri.toString());
      if (stat)
        files.set(
          uri.toString(),
          known?.mtime === stat.mtime ? known : { uri, mtime: stat.mtime, entry: await entryOfFile(uri, stat.size) },
        );
      if (scan !== this.scans) return;
    }
    this.files = files;
    this.list();
  }
}

function entryOfClassic({
  name,
  group,
  description,
  behaviour,
  discoverer,
  rle,
}: Classic & { group: string }): LibraryEntry {
  const facts = sentence(describeBehaviour(behaviour)) + (discoverer ? ` Found by ${discoverer}.` : '');
  return { id: name, group, name, facts, description, thumbnail: thumbnailOf(RLE.read(`${rle}!`).world.cells) };
}

async function entryOfFile(uri: vscode.Uri, size: number): Promise<LibraryEntry> {
  const path = vscode.workspace.asRelativePath(uri);
  const plain = {
    id: uri.toString(),
    group: 'Workspace',
    name: nameOf(uri),
    facts: path,
    description: '',
    thumbnail: undefined,
  };
  const line = (text: string): string => abridged(printable(text), MAX_LINE);
  if (size > MAX_PREVIEWED_BYTES) return plain;
  try {
    const { name, description = '', rule, cells } = readWorld(await readText(uri), plain.name).world;
    const facts = `${path} · ${rule.title} · ${counted(cells.population, 'cell')}`;
    return {
      ...plain,
      name: line(name ?? plain.name),
      facts,
      description: line(description),
      thumbnail: thumbnailOf(cells),
    };
  } catch (error) {
    return { ...plain, description: line(sentence(messageOf(error))) };
  }
}
