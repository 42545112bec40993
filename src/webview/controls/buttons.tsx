import type { ComponentChildren, VNode } from 'preact';

interface ButtonProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
}

export function Icon({ name }: { readonly name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

export function IconButton(props: ButtonProps & { readonly icon: string; readonly pressed?: boolean }): VNode {
  const { label, icon, pressed, ...button } = props;
  return (
    <button type="button" class="icon" title={label} aria-label={label} aria-pressed={pressed} {...button}>
      <Icon name={icon} />
    </button>
  );
}

export function TextButton({ label, primary, ...button }: ButtonProps & { readonly primary?: boolean }): VNode {
  return (
    <button type="button" class={primary ? 'text primary' : 'text'} {...button}>
      {label}
    </button>
  );
}

interface PopoverProps {
  readonly id: string;
  readonly label: string;
  readonly children: ComponentChildren;
  readonly onToggle?: (isOpen: boolean) => void;
}

/** A panel under the button whose `popovertarget` it is. The browser closes it on Escape or a click elsewhere. */
export function Popover({ id, label, children, onToggle }: PopoverProps): VNode {
  function place(event: Pick<ToggleEvent, 'newState'>): void {
    const anchor = document.querySelector(`[popovertarget="${id}"]`)?.getBoundingClientRect();
    const panel = document.getElementById(id);
    panel?.style.setProperty('--anchor-left', `${anchor?.left ?? 0}px`);
    panel?.style.setProperty('--anchor-bottom', `${anchor?.bottom ?? 0}px`);
    onToggle?.(event.newState === 'open');
  }
  return (
    <div id={id} popover="auto" role="dialog" aria-label={label} onBeforeToggle={place}>
      {children}
    </div>
  );
}

export function setPopover(id: string, isOpen: boolean): void {
  document.getElementById(id)?.togglePopover(isOpen);
}
