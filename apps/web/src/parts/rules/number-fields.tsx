import { t } from '@kings-corner/messages';
import { CUSTOM_VALUE_RANGE } from '@kings-corner/rules';
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { IconButton } from '../../base/ui/button.tsx';
import { valueName } from '../../base/words/rules.ts';
import { readNumber, stepDown, stepUp } from './numbers.ts';

interface NumberProps {
  value: number;
  range: readonly [least: number, greatest: number];
  disabled: boolean;
  onChange: (value: number) => void;
}

function within([least, greatest]: NumberProps['range'], value: number): number {
  return Math.min(greatest, Math.max(least, value));
}

/** What is typed counts once the field is left, and also if the editor is closed around it. */
function NumberInput({
  id,
  value,
  range,
  disabled,
  onChange,
}: NumberProps & { id: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const finishTyping = (): void => {
    const number = typed === null ? null : readNumber(typed);
    if (number !== null) onChange(within(range, number));
    setTyped(null);
  };
  const onClose = useEffectEvent(finishTyping);
  useEffect(() => () => onClose(), []);
  return (
    <input
      id={id}
      inputMode="numeric"
      value={typed ?? value}
      readOnly={disabled}
      aria-invalid={(Boolean(typed) && readNumber(typed ?? '') === null) || undefined}
      onFocus={(event) => event.target.select()}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={finishTyping}
      onKeyDown={(event) => event.key === 'Enter' && finishTyping()}
    />
  );
}

export function Stepper({
  label,
  about,
  ...number
}: NumberProps & { label: string; about?: string }): ReactNode {
  const { value, range, disabled, onChange } = number;
  const id = useId();
  return (
    <div className="setting">
      <span>
        <label htmlFor={id}>{label}</label>
        {about && <small>{about}</small>}
      </span>
      <span className="stepper">
        <IconButton
          icon="minus"
          label={t('ui.less', { label })}
          disabled={disabled || value <= range[0]}
          onClick={() => onChange(within(range, stepDown(value)))}
        />
        <NumberInput id={id} {...number} />
        <IconButton
          icon="plus"
          label={t('ui.more', { label })}
          disabled={disabled || value >= range[1]}
          onClick={() => onChange(within(range, stepUp(value)))}
        />
      </span>
    </div>
  );
}

interface CardValuesProps {
  label: string;
  values: readonly number[];
  hasJokers: boolean;
  disabled: boolean;
  onChange: (values: readonly number[]) => void;
}

/** A field for each rank, and one for the joker if there is one. */
export function CardValues({
  label,
  values,
  hasJokers,
  disabled,
  onChange,
}: CardValuesProps): ReactNode {
  const id = useId();
  return (
    <fieldset className="card-values">
      <legend>{label}</legend>
      <div>
        {(hasJokers ? values : values.slice(0, -1)).map((value, index) => (
          <span key={index} className="stepper">
            <label htmlFor={id + index}>{valueName(index)}</label>
            <NumberInput
              id={id + index}
              value={value}
              range={CUSTOM_VALUE_RANGE}
              disabled={disabled}
              onChange={(next) => onChange(values.map((old, at) => (at === index ? next : old)))}
            />
          </span>
        ))}
      </div>
    </fieldset>
  );
}
