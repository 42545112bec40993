import type { Cells } from '../cells/cells';
import { flippedX, flippedY, inState, transposed } from '../cells/mapping';
import { translated } from '../cells/reshaping';
import type { State } from '../cells/tile';
import type { Size } from '../geometry';

/** A rectangle of cells, dead ones included, that is in no world. Its top-left cell is (0, 0). */
export interface Clip extends Size {
  readonly cells: Cells;
}

export type Turn = 'clockwise' | 'anticlockwise' | 'flip-x' | 'flip-y';

export function turned(clip: Clip, turn: Turn): Clip {
  const { width, height, cells } = clip;
  if (turn === 'flip-x') return { width, height, cells: translated(flippedX(cells), width, 0) };
  if (turn === 'flip-y') return { width, height, cells: translated(flippedY(cells), 0, height) };
  return turned({ width: height, height: width, cells: transposed(cells) }, turn === 'clockwise' ? 'flip-x' : 'flip-y');
}

/** Without its dead margins, if it has any live cells. */
export function trimmed(clip: Clip): Clip {
  const { bounds } = clip.cells;
  return bounds
    ? { width: bounds.width, height: bounds.height, cells: translated(clip.cells, -bounds.x, -bounds.y) }
    : clip;
}

export function recoloured(clip: Clip, state: State): Clip {
  return { ...clip, cells: inState(clip.cells, state) };
}
