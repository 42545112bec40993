import type { Grid } from '../grid/grid';
import type { Link } from '../link';
import type { Status } from '../worker/messages';

/** What the controls are given: the world on screen, and the means to act on it. */
export interface EditorProps {
  readonly status: Status;
  readonly link: Link;
  readonly grid: Grid;
}

export function isAhead({ generation, settings }: Status): boolean {
  return generation !== settings.generation;
}
