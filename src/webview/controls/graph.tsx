import type { TargetedMouseEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sample } from '../../engine/analysis/population-log';
import { clamp } from '../../engine/geometry';
import { grouped } from '../../engine/phrases';
import { hasColours, liveStates } from '../../engine/rules/rule';
import type { EditorProps } from './props';

/** A line for each live state, over the same generations as the scrubber, which is the way to work it by keyboard. */
export function PopulationGraph({
  status,
  editor,
  samples,
}: EditorProps & { readonly samples: readonly Sample[] }): VNode {
  const [hovered, setHovered] = useState<number>();
  const { generation: first, rule } = status.settings;
  const span = Math.max(status.furthest - first, 1);
  const highest = Math.max(1, ...samples.flatMap(({ populations }) => populations));
  const across = (generation: number): number => (100 * (generation - first)) / span;

  function generationUnder({ clientX, currentTarget }: TargetedMouseEvent<SVGSVGElement>): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.min(first + Math.round(clamp((clientX - left) / width, 0, 1) * span), status.furthest);
  }

  const read = hovered === undefined ? undefined : samples.findLast(({ generation }) => generation <= hovered);
  const counts = (sample: Sample): string =>
    liveStates(rule)
      .map(({ name }, at) => `${grouped(sample.populations[at] ?? 0)} ${name}`)
      .join(', ');
  return (
    <div class={editor.grid.hasShapes ? 'graph shapes' : 'graph'}>
      <p class="quiet">
        <span>
          {read
            ? `Generation ${grouped(read.generation)}: ${counts(read)}`
            : `${hasColours(rule) ? 'Each colour' : 'Population'}, 0 to ${grouped(highest)}`}
        </span>
        <span>{status.furthest > first ? `${grouped(first)} to ${grouped(status.furthest)}` : 'Run to draw it'}</span>
      </p>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Population by generation"
        onMouseMove={(event) => setHovered(generationUnder(event))}
        onMouseLeave={() => setHovered(undefined)}
        onClick={(event) => editor.send({ type: 'go-to', generation: generationUnder(event) })}
      >
        {liveStates(rule).map(({ name }, at) => (
          <polyline
            key={name}
            class={name}
            points={samples
              .map(
                ({ generation, populations }) =>
                  `${across(generation)},${100 - (100 * (populations[at] ?? 0)) / highest}`,
              )
              .join(' ')}
          />
        ))}
        <line x1={across(status.generation)} x2={across(status.generation)} y1={0} y2={100} />
      </svg>
    </div>
  );
}
