import type { VNode } from 'preact';
import { grouped } from '../../engine';
import type { EditorProps } from './props';
import { whySentence } from './why-sentence';

/** All that shows beside a presented grid. The style sheet hides the rest of the page for as long as this is in it. */
export function Caption({ status, editor }: EditorProps): VNode {
  const inspection = editor.grid.frame?.findings?.inspection;
  return (
    <div class="caption">
      <p class="count">
        <span class="quiet">Generation</span> <strong>{grouped(status.generation)}</strong>
      </p>
      <p class="reason" role="status" aria-label="Why">
        {inspection && <span>{whySentence(inspection, status, editor.grid.navigator)}</span>}
      </p>
      <button type="button" class="text" onClick={() => editor.run('togglePresent')}>
        Stop Presenting <kbd>Esc</kbd>
      </button>
    </div>
  );
}
