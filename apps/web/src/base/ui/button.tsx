import { type ComponentProps, type MouseEvent, type ReactNode, useState } from 'react';
import { Icon, type IconName } from './icon.tsx';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'main' | 'plain' | 'tool' | 'link' | 'icon' | 'row';
  /** If it gives a promise, the button takes no more presses until that is settled. */
  onClick?: () => unknown;
}

/** A disabled button stays focusable, so that focus is not lost when the turn passes. */
export function Button({ look = 'plain', disabled, onClick, ...rest }: ButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);

  function press(event: MouseEvent): void {
    if (disabled || isBusy) {
      event.preventDefault();
      return;
    }
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  }

  return (
    <button
      type="button"
      data-look={look}
      aria-disabled={disabled || isBusy || undefined}
      onClick={press}
      {...rest}
    />
  );
}

interface IconButtonProps extends ButtonProps {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, children, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button look="icon" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}

/** An icon over its word, for a row of them on the rail. */
export function ToolButton({ icon, label, children, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button look="tool" {...rest}>
      <Icon name={icon} />
      {label}
      {children}
    </Button>
  );
}
