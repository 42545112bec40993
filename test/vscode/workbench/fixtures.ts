import { inject, onTestFinished } from 'vitest';
import { readWorld } from '../../../src/engine/formats/read';
import { writeWorldFile } from '../../../src/engine/formats/world-file/write';
import { draw, picture } from '../../support/pictures';
import { Workbench, type Files } from './workbench';

/** A window on a new folder, for one test. If the test fails, its last look is left in build/failures. */
export async function launch(files: Files, options?) {
  const workbench = await Workbench.open(inject('host'), files, options);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') {
      await workbench.page.screenshot({ path: `build/failures/${task.name.replace(/\W+/g, '-').slice(0, 60)}.png` });
    }
    await workbench.close();
  });
  return workbench;
}

export const worldFile = (rows: string, settings = {}) => writeWorldFile(picture(rows, settings));

export const rowsOf = (text: string) => draw(readWorld(text).world).join(' ');

export const UPRIGHT = '..... ..O.. ..O.. ..O.. .....';
export const FLAT = '..... ..... .OOO. ..... .....';
export const BLINKER = { 'blinker.life.json': worldFile(UPRIGHT) };
