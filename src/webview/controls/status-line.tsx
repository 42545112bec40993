import type { VNode } from 'preact';
import { populationOf } from '../../engine/cells/cells';
import { dimensions, grouped } from '../../engine/phrases';
import { colourCounts } from '../../engine/world/summary';
import { areaOf } from '../../engine/world/world';
import { IconButton } from './buttons';
import type { EditorProps } from './editor';

export function StatusLine({ status, link, grid }: EditorProps): VNode {
  const { settings, census } = status;
  const area = areaOf(settings.space);
  const size = area ?? status.bounds;
  const cell = grid.hoveredCell;
  const { isFollowing } = grid.navigator;
  return (
    <footer>
      <div class="figures">
        <button type="button" class="generation" title="Go to Generation…" onClick={() => link.act('go-to-generation')}>
          Generation {grouped(status.generation)}
        </button>
        <span class="population">Population {grouped(populationOf(census))}</span>
        {colourCounts(settings.rule, census).map(({ name, count }) => (
          <span key={name} class="colour-count" title={name}>
            <span class={`swatch ${name}`} role="img" aria-label={name} /> {grouped(count)}
          </span>
        ))}
        <span class="size" title={area ? 'Size' : 'The box around the live cells'}>
          {size && dimensions(size)}
        </span>
        <span class="cell" title="The cell under the pointer">
          {cell && `(${cell.x}, ${cell.y})`}
          {cell && grid.isEditable && grid.isTooFarToPaint && ' Zoom in to paint'}
        </span>
        {grid.frame?.isReadOnly && <span>Read-only</span>}
      </div>
      <div class="group">
        {!area && (
          <IconButton
            icon="target"
            label="Follow the pattern"
            pressed={isFollowing}
            onClick={() => grid.navigate((view) => (view.isFitted = !isFollowing))}
          />
        )}
        <IconButton icon="zoom-out" label="Zoom out" onClick={() => grid.navigate((view) => view.zoomStep(-1))} />
        <IconButton icon="zoom-in" label="Zoom in" onClick={() => grid.navigate((view) => view.zoomStep(1))} />
        <IconButton icon="screen-full" label="Fit" onClick={() => grid.navigate((view) => view.fit())} />
      </div>
    </footer>
  );
}
