import type { VNode } from 'preact';
import { grouped } from '../../engine';
import { isAhead } from '../worker/messages';
import { IconButton, NamedButton, running, withKey } from './buttons';
import { PopulationGraph } from './graph';
import type { EditorProps } from './props';

/** The scrubber, with the population graph over it and the ways to study the world beside it. */
export function TimelineBar(props: EditorProps): VNode {
  const { status, editor } = props;
  const { settings, generation, furthest, motion } = status;
  const { graph, inspection } = editor.grid.frame?.findings ?? {};
  const shown = motion.kind === 'jumping' && motion.to <= furthest ? motion.to : generation;
  return (
    <div class="timeline" role="group" aria-label="Timeline">
      {graph && <IconButton icon="copy" {...running(editor, 'copyGraph')} />}
      {graph && <PopulationGraph {...props} history={graph} />}
      <IconButton icon="debug-step-back" disabled={!isAhead(status)} {...running(editor, 'stepBack')} />
      <input
        type="range"
        aria-label="Generation"
        aria-valuetext={grouped(shown)}
        title={`Generations ${grouped(settings.generation)} to ${grouped(furthest)}`}
        max={furthest - settings.generation}
        value={shown - settings.generation}
        disabled={furthest === settings.generation}
        onInput={(event) =>
          editor.send({ type: 'go-to', generation: settings.generation + event.currentTarget.valueAsNumber })
        }
      />
      <div class="group">
        <NamedButton
          class="icon"
          icon="inspect"
          pressed={inspection !== undefined}
          {...running(editor, 'toggleWhy', 'Why?')}
          title={withKey('Why each cell lives or dies', 'toggleWhy')}
        />
        <IconButton
          icon="graph-line"
          pressed={graph !== undefined}
          {...running(editor, 'toggleGraph', 'Population graph')}
        />
        <IconButton icon="telescope" {...running(editor, 'identify')} />
      </div>
    </div>
  );
}
