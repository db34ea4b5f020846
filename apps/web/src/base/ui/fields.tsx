import { type ComponentProps, type ReactNode, useId } from 'react';
import { useEarlyInput } from '../browser/hydration.ts';
import './fields.css';

/** What has just gone wrong, if anything. A screen reader says it at once. */
export function ErrorLine({ id, text }: { id?: string; text?: string | false | null }): ReactNode {
  return text ? (
    <p id={id} className="error" role="alert">
      {text}
    </p>
  ) : null;
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  error?: string | null;
  onChange?: (text: string) => void;
  /** A button that belongs beside the field. */
  children?: ReactNode;
}

export function TextField({
  label,
  error,
  onChange,
  children,
  ...rest
}: TextFieldProps): ReactNode {
  const id = useId();
  const field = useEarlyInput<HTMLInputElement>(rest.value, onChange);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="field-row">
        <input
          ref={field}
          id={id}
          dir="auto"
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? `${id}-error` : undefined}
          onChange={(event) => onChange?.(event.target.value)}
          {...rest}
        />
        {children}
      </div>
      <ErrorLine id={`${id}-error`} text={error} />
    </div>
  );
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly about?: string;
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly Option<Value>[];
  look?: 'segments' | 'list' | 'tiles';
}

export function Choice<Value>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, options, onChange, disabled, look = 'segments' } = props;
  const name = useId();
  return (
    <fieldset className="choice" data-as={look} disabled={disabled}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}
              {option.about && <small> {option.about}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: FieldProps<boolean> & { about?: string }): ReactNode {
  const { label, about, value, onChange, disabled } = props;
  return (
    <label className="setting">
      <span>
        {label}
        {about && <small> {about}</small>}
      </span>
      <input
        type="checkbox"
        // biome-ignore lint/a11y/useAriaPropsForRole: a native checkbox gives its own state.
        role="switch"
        className="switch"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
