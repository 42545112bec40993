import * as vscode from 'vscode';
import type { WritableFormat } from '../../engine/formats/format';
import { exportWorld, losesColours, lossesOf } from '../../engine/formats/losses';
import { WRITABLE_FORMATS } from '../../engine/formats/table';
import { encodeText } from '../../engine/formats/text';
import { grouped, oneOf } from '../../engine/phrases';
import { CONWAY } from '../../engine/rules/birth-survival';
import { changeSettings } from '../../engine/world/settings';
import type { World } from '../../engine/world/world';
import { pickFrom } from '../ask';
import { nameOf, proposal } from '../files';
import { notification } from '../report';
import { WorldChooser } from './world-chooser';

const TITLE = 'Export As';

export async function exportAs(chooser: WorldChooser, uri: vscode.Uri | undefined): Promise<void> {
  const chosen = await chooser.choose(TITLE, uri);
  const format = chosen && (await askFormat(chosen.world));
  const world = format && (await withoutLostColours(chosen.world, format));
  if (!world) return;

  // Before asking where, since it may be refused.
  const { text, warnings } = exportWorld(world, format);
  const defaultUri = await proposal(chosen.stem, chosen.folder, format.extensions[0]);
  const target = await vscode.window.showSaveDialog({ defaultUri, title: `Export as ${format.title}` });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, encodeText(text, nameOf(target)));

  const done = `exported generation ${grouped(world.generation)} to ${nameOf(target)}`;
  if (warnings.length > 0) void vscode.window.showWarningMessage(notification(`${done}; ${warnings.join('; ')}`));
  else void vscode.window.showInformationMessage(notification(done));
}

async function askFormat(world: World): Promise<WritableFormat | undefined> {
  const items = WRITABLE_FORMATS.map((format) => {
    const losses = lossesOf(world, format);
    const detail = losses.length > 0 ? `$(warning) Cannot hold ${oneOf(losses)}` : 'Holds all of this world';
    return { label: format.title, description: format.extensions[0], detail, format };
  });
  const wholeFirst = items.toSorted((a, b) => a.format.lacks.length - b.format.lacks.length);
  const options = { title: TITLE, placeHolder: 'Format', matchOnDescription: true };
  return (await pickFrom(wholeFirst, options))?.format;
}

async function withoutLostColours(world: World, format: WritableFormat): Promise<World | undefined> {
  if (!losesColours(world, format)) return world;
  const options = { modal: true, detail: `Every colour can be exported as alive, in ${CONWAY.title}'s rule.` };
  const answer = await vscode.window.showWarningMessage(
    `${format.title} cannot hold colours.`,
    options,
    'Export as Alive',
  );
  return answer && changeSettings(world, { rule: CONWAY.id });
}
