import type { VNode } from 'preact';
import { grouped } from '../../engine/phrases';
import type { Motion } from '../../engine/playback/playback';
import { Popover, TextButton } from './buttons';
import { isAhead, type EditorProps } from './editor';

const ABOUT_POPOVER = 'about';

/** The line above the grid: what this world is and, during a preview, that the file does not hold what is shown. */
export function Heading(props: EditorProps): VNode {
  const { status } = props;
  const { name, author, description, rule } = status.settings;
  const { motion } = status;
  return (
    <div class="heading">
      <button type="button" class="about" title="About this world" popovertarget={ABOUT_POPOVER}>
        <strong>{name ?? rule.title}</strong> <span>{description ?? (name ? '' : `${rule.summary}.`)}</span>
      </button>
      <Popover id={ABOUT_POPOVER} label="About this world">
        {name && <h1>{name}</h1>}
        {author && <p>By {author}</p>}
        {description && <p class="description">{description}</p>}
        <p class="quiet">
          {rule.title}: {rule.summary}.
        </p>
      </Popover>
      {motion.kind === 'jumping' ? <Jump {...props} motion={motion} /> : isAhead(status) && <PreviewBar {...props} />}
    </div>
  );
}

function PreviewBar({ status, link, grid }: EditorProps): VNode {
  return (
    <div class="preview" role="group" aria-label="Preview">
      <span>
        Generation {grouped(status.generation)} · the file holds generation {grouped(status.settings.generation)}
      </span>
      <TextButton label="Keep" disabled={!grid.isEditable} onClick={() => link.act('keep')} />
      <TextButton label="Reset" onClick={() => link.act('reset')} />
    </div>
  );
}

function Jump({
  status,
  link,
  motion,
}: EditorProps & { readonly motion: Extract<Motion, { kind: 'jumping' }> }): VNode {
  return (
    <div class="preview" role="group" aria-label="Jump">
      <span>Going to generation {grouped(motion.to)}</span>
      <progress max={motion.to - motion.from} value={status.generation - motion.from} />
      <TextButton label="Cancel" onClick={() => link.act('pause')} />
    </div>
  );
}
