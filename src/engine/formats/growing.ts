import type { Remedy } from '../errors';
import type { Size } from '../geometry';
import { dimensions } from '../phrases';

/** The remedy for a pattern that is too large for its world, in any format. */
export function growingTo(size: Size): Omit<Remedy, 'edits'> {
  const setting = { key: 'size' as const, value: `${size.width}x${size.height}` };
  return { title: `Grow the World to ${dimensions(size)}`, setting };
}
