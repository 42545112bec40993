// What Why?, Identify and Compare have to say.
import type { ComponentChildren, VNode } from 'preact';
import { CHANGES, grouped, pixelsOf } from '../../engine';
import { extension } from '../link';
import type { Comparison, Identification, Inspection, AnalysisRequest } from '../worker/analyses/findings';
import { IconButton, TextButton } from './buttons';
import type { EditorProps } from './props';
import { Thumbnail } from './thumbnail';
import { whySentence } from './why-sentence';

type WhyProps = EditorProps & { readonly inspection: Inspection };

/** It stays at the top of the grid, unless that is where the cell is. With no cell, it keeps clear of Look Ahead's buttons. */
export function WhyLabel(props: WhyProps): VNode {
  const { subject } = props.inspection;
  const { layout, screen } = props.editor.grid.navigator;
  const isTopTaken = subject
    ? pixelsOf(layout, { ...subject.cell, width: 1, height: 1 }).y < screen.height / 3
    : props.editor.grid.frame?.findings?.lookAhead !== undefined;
  return (
    <div class={isTopTaken ? 'why low' : 'why'} role="status" aria-label="Why">
      {whySentence(props.inspection, props.status, props.editor.grid.navigator)}
    </div>
  );
}

export function IdentityPanel({
  editor,
  identification,
}: EditorProps & { readonly identification: Identification }): VNode {
  const { subject, reached, verdict, figures, objects } = identification;
  return (
    <Dock
      name="identity"
      label="Identify"
      closer={verdict === undefined ? 'Cancel' : 'Close'}
      close="close-identity"
      editor={editor}
    >
      <p>
        <span class="quiet">{subject}:</span> <strong role="status">{verdict}</strong>
        {figures && <span class="quiet"> {figures}</span>}
        {verdict === undefined && (
          <span class="searching">
            searching, at generation {grouped(reached)} <progress />
          </span>
        )}
      </p>
      <ul>
        {objects.map(({ count, name, apgcode, thumbnail }) => (
          <li key={apgcode}>
            {thumbnail && <Thumbnail picture={thumbnail} lattice={editor.grid.lattice} />}
            <p>
              {grouped(count)} × {name}{' '}
              <span class="quiet" title={apgcode}>
                {apgcode}
              </span>
            </p>
          </li>
        ))}
      </ul>
    </Dock>
  );
}

export function ComparisonPanel({ editor, comparison }: EditorProps & { readonly comparison: Comparison }): VNode {
  const { label, notes, counts, settings } = comparison;
  return (
    <Dock
      name={notes ? 'comparison noted' : 'comparison'}
      label="Compare"
      closer="Close"
      close="close-comparison"
      editor={editor}
    >
      <div class="legend">
        <strong>Compared with {label}</strong>
        {CHANGES.toReversed().map((change) => (
          <span key={change}>
            <span class={`swatch ${change}`} /> {grouped(counts[change])} {change}
          </span>
        ))}
        <TextButton label="Text Diff" onClick={() => extension.tell({ type: 'open-text-diff' })} />
      </div>
      {notes?.map((note) => <p key={note}>{note}</p>) ?? (
        <p class="settings">
          {settings.map(({ label: setting, before, after }) => `${setting}: ${before} → ${after}`).join(' · ') ||
            'The settings are the same.'}
        </p>
      )}
    </Dock>
  );
}

interface DockProps extends Pick<EditorProps, 'editor'> {
  readonly name: string;
  readonly label: string;
  /** The label of the button that sends `close`. */
  readonly closer: string;
  readonly close: AnalysisRequest;
  readonly children: ComponentChildren;
}

function Dock({ name, label, closer, close, editor, children }: DockProps): VNode {
  return (
    <section class={`dock ${name}`} aria-label={label}>
      <div class="content">{children}</div>
      <IconButton icon="close" label={closer} onClick={() => editor.send({ type: 'analysis', request: close })} />
    </section>
  );
}
