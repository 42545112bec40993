import type { Editor } from '../editor';
import type { Status } from '../worker/messages';

/** What the controls are given: the world on screen, and the means to act on it. */
export interface EditorProps {
  readonly status: Status;
  readonly editor: Editor;
}
