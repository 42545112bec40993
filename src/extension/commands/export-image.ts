import * as vscode from 'vscode';
import {
  DEFAULT_FRAMES,
  MAX_CELL_SIZE,
  counted,
  grouped,
  loopOf,
  mostFrames,
  parseWhole,
  renderAnimation,
  renderStill,
  startJob,
  styleOf,
  type ImageFormat,
  type Job,
  type ImageOptions,
  type Velocity,
  type World,
} from '../../engine';
import { askFor, pickFrom } from '../ask';
import { nameOf } from '../files';
import { notification } from '../report';
import { memoryMB } from '../settings';
import { askWhere, writeWhole } from '../writing';
import type { WorldChooser } from './world-chooser';

const title = 'Export Image';

const FORMATS = [
  { label: 'PNG', description: 'a picture', format: 'png' },
  { label: 'SVG', description: 'a drawing that stays sharp at any size', format: 'svg' },
  { label: 'GIF', description: 'an animation', format: 'gif' },
] as const;

const LOOKS = [
  { label: 'Light, with Grid Lines', theme: 'light', hasGrid: true },
  { label: 'Light', theme: 'light', hasGrid: false },
  { label: 'Dark, with Grid Lines', theme: 'dark', hasGrid: true },
  { label: 'Dark', theme: 'dark', hasGrid: false },
] as const;

export async function exportImage(chooser: WorldChooser, uri: vscode.Uri | undefined): Promise<void> {
  const chosen = await chooser.choose(title, uri);
  const picked = chosen && (await pickFrom(FORMATS, { title, placeHolder: 'Format' }))?.format;
  const look = picked && (await askLook(chosen.world, picked));
  if (!look) return;
  const { world, stem, folder } = chosen;
  const extension = `.${picked}`;
  const complete = (path: string): string => (formatNamedBy(path) ? path : path + extension);
  const target = await askWhere({ title, stem, extension, near: folder, complete });
  if (!target) return;

  // The typed name has the last word.
  const format = formatNamedBy(target.path) ?? picked;
  const film = format === 'gif' ? await askFilm(world, look) : undefined;
  const bytes =
    format === 'gif'
      ? film && (await withProgress(renderAnimation(world, film, look, memoryMB()), 'drawing'))
      : renderStill(world, format, look);
  if (!bytes) return;
  await writeWhole(target, bytes);
  const what = film ? counted(film.period, 'generation') : `generation ${grouped(world.generation)}`;
  void vscode.window.showInformationMessage(notification(`exported ${what} to ${nameOf(target)}`));
}

function formatNamedBy(path: string): ImageFormat | undefined {
  return FORMATS.find(({ format }) => path.toLowerCase().endsWith(`.${format}`))?.format;
}

/** A size that would be too large is refused as it is typed. */
async function askLook(world: World, format: ImageFormat): Promise<ImageOptions | undefined> {
  const look = await pickFrom(LOOKS, { title, placeHolder: 'Look' });
  if (!look) return undefined;
  const value = String(styleOf(world, look, format).cellSize);
  return askFor({ title, prompt: 'The height of a row of cells, in pixels', value }, (text) =>
    styleOf(world, { ...look, cellSize: parseWhole('the cell size', text, 1, MAX_CELL_SIZE) }, format),
  );
}

async function askFilm(world: World, look: ImageOptions): Promise<Velocity | undefined> {
  const search = await withProgress(searching(world, look), 'looking for a loop');
  if (!search || search.loop) return search?.loop;
  const prompt = 'This world has no period short enough to loop over. How many generations should the GIF show?';
  const most = mostFrames(world, look);
  return askFor({ title, prompt, value: String(Math.min(DEFAULT_FRAMES, most)) }, (text) => ({
    period: parseWhole('the number of generations', text, 1, most),
    dx: 0,
    dy: 0,
  }));
}

function* searching(world: World, look: ImageOptions): Job<{ readonly loop: Velocity | undefined }> {
  return { loop: yield* loopOf(world, look, memoryMB()) };
}

/** Resolves to nothing if the user cancels. */
async function withProgress<Result>(job: Job<Result>, doing: string): Promise<Result | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title: notification(doing), cancellable: true };
  return vscode.window.withProgress(
    options,
    (progress, token) =>
      new Promise<Result | undefined>((finished, failed) => {
        const progressed = (generation: number): void =>
          progress.report({ message: `generation ${grouped(generation)}` });
        const stop = startJob(job, { finished, failed, progressed });
        token.onCancellationRequested(() => {
          stop();
          finished(undefined);
        });
      }),
  );
}
