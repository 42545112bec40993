import { Component, type VNode } from 'preact';

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly hint: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly text: string }[];
  readonly disabled?: boolean;
  readonly onChoose: (value: Value) => void;
}

/** Shows `value` and nothing else: a choice appears when it has taken effect, so a refused one never does. */
export class Select<Value extends string> extends Component<SelectProps<Value>> {
  // A running world redraws the controls every frame, which would reset the highlight in an open list.
  override shouldComponentUpdate(next: SelectProps<Value>): boolean {
    return JSON.stringify(next) !== JSON.stringify(this.props);
  }

  render(): VNode {
    const { label, hint, value, options, disabled } = this.props;
    return (
      <select
        aria-label={label}
        title={hint}
        value={value}
        disabled={disabled}
        onChange={(event) => this.choose(event.currentTarget)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.text}
          </option>
        ))}
      </select>
    );
  }

  private choose(select: HTMLSelectElement): void {
    const chosen = this.props.options[select.selectedIndex];
    select.value = this.props.value;
    if (chosen) this.props.onChoose(chosen.value);
  }
}
