import type * as vscode from 'vscode';
import { stemOf } from '../../engine/formats/names';
import { writeWorldFile } from '../../engine/formats/world-file/write';
import type { Drafts } from '../drafts/drafts';
import { openInEditor } from '../editor/open';
import { nameOf } from '../files';
import { loadWorld } from '../loading';

/** An untitled text becomes a new world, since VS Code would empty it to give it a custom editor. */
export async function openAsGrid(drafts: Drafts, uri: vscode.Uri): Promise<void> {
  if (uri.scheme !== 'untitled') return openInEditor(uri);
  const world = await loadWorld(uri);
  if (world) await drafts.open(stemOf(nameOf(uri)), writeWorldFile(world));
}
