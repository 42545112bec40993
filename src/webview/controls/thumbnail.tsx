import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SmallPicture } from '../../protocol';

/** In blocks. Small patterns share a scale, so that a block does not look as large as a pulsar. */
const LEAST_SIDE = 7;

export function Thumbnail({ picture }: { readonly picture: SmallPicture }): VNode {
  const { columns, rows } = picture.viewport;
  const side = Math.max(columns, rows, LEAST_SIDE);
  const path = useMemo(
    () =>
      Array.from(picture.states, (state, at) =>
        state ? `M${at % columns} ${Math.floor(at / columns)}h1v1h-1z` : '',
      ).join(''),
    [picture],
  );
  return (
    <svg class="thumbnail" viewBox={`${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
