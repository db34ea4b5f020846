import { t } from '@kings-corner/messages';
import {
  CHOICES,
  type HouseRules,
  MAX_ROUNDS,
  RANGES,
  type Rules,
  resolveRules,
} from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Choice, Stepper, Switch } from '../ui/fields.tsx';
import { fittingFor, withCardValues, withChanges } from './changes.ts';
import { appliesTo, FIELD_GROUPS, type Field, fieldLabel } from './fields.ts';

const USUAL_ROUNDS = 5;

interface EditorProps {
  house: HouseRules;
  players: number;
  disabled: boolean;
  onChange: (house: HouseRules) => void;
}

function FieldControl({
  field,
  house,
  players,
  disabled,
  onChange,
}: EditorProps & { field: Field }): ReactNode {
  const rules = resolveRules(house, players);
  const set = (value: Rules[keyof Rules]): void => {
    const cardValues =
      field.option === 'cardValues' && CHOICES.cardValues.find((one) => one === value);
    onChange(
      cardValues
        ? withCardValues(house, cardValues, players)
        : withChanges(house, { [field.option]: value }),
    );
  };
  const shared = {
    label: fieldLabel(field),
    about: field.about && t(field.about),
    disabled,
    onChange: set,
  };

  switch (field.kind) {
    case 'switch':
      return <Switch {...shared} value={rules[field.option]} />;
    case 'choice': {
      const options = field.choices.map(({ value, label }) => ({ value, label: t(label) }));
      return (
        <Choice
          {...shared}
          look={options.length > 2 ? 'list' : 'segments'}
          options={options}
          value={rules[field.option]}
        />
      );
    }
    case 'rounds':
      return (
        <>
          <Switch
            label={t('rules.limitRounds')}
            disabled={disabled}
            value={rules.rounds !== null}
            onChange={(on) => set(on ? USUAL_ROUNDS : null)}
          />
          {rules.rounds !== null && (
            <Stepper {...shared} range={[1, MAX_ROUNDS]} value={rules.rounds} />
          )}
        </>
      );
    case 'number': {
      const { option, step } = field;
      const fitting =
        (option === 'target' || option === 'startingChips') &&
        fittingFor(house, rules.cardValues, players)[option];
      const about = fitting ? t('rules.suits', { amount: fitting }) : shared.about;
      return (
        <>
          <Stepper
            {...shared}
            about={about}
            range={RANGES[option]}
            step={step}
            value={rules[option]}
          />
          {fitting && fitting !== rules[option] && !disabled && (
            <Button onClick={() => set(fitting)}>{t('rules.use', { amount: fitting })}</Button>
          )}
        </>
      );
    }
  }
}

/** Every option that applies under the others. */
export function RulesEditor(props: EditorProps): ReactNode {
  const applies = appliesTo(resolveRules(props.house, props.players));
  return FIELD_GROUPS.map(({ title, fields }) => (
    <section key={title} className="panel">
      <h3>{t(title)}</h3>
      {fields.filter(applies).map((field) => (
        <FieldControl key={field.option} field={field} {...props} />
      ))}
    </section>
  ));
}
