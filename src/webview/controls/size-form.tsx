import type { TargetedSubmitEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE, roomAround, type Point, type Rect, type Size } from '../../engine';

const ANCHORS = ['Top', 'Middle', 'Bottom'].flatMap((row, y) =>
  ['left', 'centre', 'right'].map((column, x) => ({ label: `${row} ${column}`, x: x / 2, y: y / 2 })),
);

interface SizeFormProps {
  /** That of a bounded world. An unbounded one is centred in its new size, so it takes no anchor. */
  readonly area: Rect | undefined;
  readonly bounds: Rect | undefined;
  readonly onSubmit: (size: Size, anchor: Point | undefined) => void;
}

export function SizeForm({ area, bounds, onSubmit }: SizeFormProps): VNode {
  const [initial] = useState<Size>(area ?? roomAround(bounds));

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const anchor = ANCHORS[Number(data.get('anchor'))];
    onSubmit(
      { width: Number(data.get('width')), height: Number(data.get('height')) },
      anchor && { x: anchor.x, y: anchor.y },
    );
  }

  const side = (name: keyof Size, label: string): VNode => (
    <label>
      {label}
      <input
        type="number"
        name={name}
        required
        min={1}
        max={MAX_SIDE}
        defaultValue={String(initial[name])}
        autofocus={name === 'width'}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );

  return (
    <form class="size-form" onSubmit={submit}>
      <div class="sides">
        {side('width', 'Width')}
        {side('height', 'Height')}
      </div>
      {area && (
        <div class="anchors" role="radiogroup" aria-label="Anchor" title="The part that stays in place">
          {ANCHORS.map(({ label }, index) => (
            <input
              key={label}
              type="radio"
              name="anchor"
              value={index}
              aria-label={label}
              defaultChecked={index === 0}
            />
          ))}
        </div>
      )}
      <button class="text primary">Resize</button>
    </form>
  );
}
