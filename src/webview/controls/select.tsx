import { Component, type VNode } from 'preact';

interface SelectProps {
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  readonly options: readonly { readonly value: string; readonly text: string }[];
  readonly disabled?: boolean;
  readonly onChoose: (value: string) => void;
}

/** Shows `value` and nothing else: a choice appears when it has taken effect, so a refused one never does. */
export class Select extends Component<SelectProps> {
  // A running world redraws the controls every frame, which would reset the highlight in an open list.
  override shouldComponentUpdate(next: SelectProps): boolean {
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
    const chosen = select.value;
    select.value = this.props.value;
    this.props.onChoose(chosen);
  }
}
