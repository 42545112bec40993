import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { evenDensity, freshSeed } from '../../engine/world/soup';
import { Icon, IconButton, Popover, TextButton } from './buttons';
import type { EditorProps } from './editor';

const DENSITY_POPOVER = 'density';

export function Palette({ status, grid }: EditorProps): VNode {
  return (
    <div class="group palette" role="radiogroup" aria-label="Brush">
      {status.settings.rule.states.map(({ name }, state) => (
        <input
          key={name}
          type="radio"
          name="brush"
          class={`swatch ${name}`}
          title={`Paint ${name}`}
          aria-label={`Paint ${name}`}
          checked={grid.brush === state}
          disabled={!grid.isEditable}
          onChange={() => (grid.brush = state)}
        />
      ))}
    </div>
  );
}

/** Randomise and Clear. */
export function FillControls({ status, link, grid }: EditorProps): VNode {
  const [chosenDensity, setDensity] = useState<number>();
  const density = chosenDensity ?? evenDensity(status.settings.rule);
  const percent = Math.round(100 * density);
  const disabled = !grid.isEditable;
  const randomise = (): void =>
    link.send({ type: 'change', intent: { kind: 'randomise', density, seed: freshSeed() } });

  return (
    <div class="group">
      <span class="split">
        <IconButton icon="wand" label="Randomise" disabled={disabled} onClick={randomise} />
        <button
          type="button"
          class="icon more"
          title="Density"
          aria-label="Density"
          popovertarget={DENSITY_POPOVER}
          disabled={disabled}
        >
          <Icon name="chevron-down" />
        </button>
      </span>
      <Popover id={DENSITY_POPOVER} label="Density">
        <label class="density">
          {percent}% of cells alive
          <input
            type="range"
            min={1}
            max={100}
            value={percent}
            onInput={(event) => setDensity(event.currentTarget.valueAsNumber / 100)}
          />
        </label>
        <TextButton label="Randomise" primary onClick={randomise} />
      </Popover>
      <IconButton
        icon="trash"
        label="Clear"
        disabled={disabled}
        onClick={() => link.send({ type: 'change', intent: { kind: 'clear' } })}
      />
    </div>
  );
}
