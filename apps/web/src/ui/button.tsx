import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './icon.tsx';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'main' | 'plain' | 'link' | 'icon' | 'row';
}

/** A disabled button stays focusable, so that focus is not lost when the turn passes. */
export function Button({ look = 'plain', disabled, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      data-look={look}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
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
