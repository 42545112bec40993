import { samePoint, spanning, type Point, type Rect } from '../../engine';
import { squared } from './shapes';
import type { Drag, Surface, Tool } from './tool';

/** A drag inside the selection moves it, a drag elsewhere selects, and a click elsewhere deselects. */
export const SELECT: Tool = {
  acts: 'selection',
  hasTwoEnds: true,
  start: ({ cell }, surface) => (surface.isSelected(cell) ? carry : mark)(cell, surface),
};

function mark(from: Point, surface: Surface): Drag {
  let area: Rect | undefined;
  return {
    move({ cell, isConstrained }) {
      if (area ?? !samePoint(cell, from)) area = spanning(from, isConstrained ? squared(from, cell) : cell);
    },
    sketch: () => ({ marquee: area }),
    end: () => surface.edit({ kind: 'select', area }),
  };
}

function carry(from: Point, surface: Surface): Drag {
  let by = { x: 0, y: 0 };
  return {
    move: ({ cell }) => (by = { x: cell.x - from.x, y: cell.y - from.y }),
    sketch: () => ({ carried: by }),
    end: () => surface.edit({ kind: 'move', by }),
  };
}
