import { t } from '@kings-corner/messages';
import { type HouseRules, isInForce, RANGES, type Rules, resolveRules } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { Choice, Switch } from '../../base/ui/fields.tsx';
import { edited, fittingFor } from './changes.ts';
import { FIELD_GROUPS, type Field, fieldLabel } from './fields.ts';
import { CardValues, Stepper } from './number-fields.tsx';
import './rules.css';

const USUAL_ROUNDS = 5;

interface EditorProps {
  house: HouseRules;
  players: number;
  disabled: boolean;
  onChange: (house: HouseRules) => void;
}

interface ControlProps extends Omit<EditorProps, 'onChange'> {
  field: Field;
  onChange: (value: Rules[keyof Rules]) => void;
}

function FieldControl({ field, house, players, disabled, onChange }: ControlProps): ReactNode {
  const rules = resolveRules(house, players);
  const label = fieldLabel(field, rules);
  const shared = { label, about: field.about && t(field.about), disabled, onChange };

  switch (field.kind) {
    case 'switch':
      return <Switch {...shared} value={rules[field.option]} />;
    case 'choice': {
      const options = field.choices.map((one) => ({ value: one.value, label: t(one.label) }));
      const look = options.length > 2 ? 'list' : 'segments';
      return <Choice {...shared} look={look} options={options} value={rules[field.option]} />;
    }
    case 'number':
      return <Stepper {...shared} range={RANGES[field.option]} value={rules[field.option]} />;
    case 'values':
      return <CardValues {...shared} values={rules.customValues} hasJokers={rules.jokers} />;
    case 'rounds':
      return (
        <>
          <Switch
            label={t('rules.limitRounds')}
            disabled={disabled}
            value={rules.rounds !== null}
            onChange={(on) => onChange(on ? USUAL_ROUNDS : null)}
          />
          {rules.rounds !== null && (
            <Stepper {...shared} range={RANGES.rounds} value={rules.rounds} />
          )}
        </>
      );
    case 'amount': {
      const value = rules[field.option];
      const fitting = fittingFor(house, field.option, players);
      const about = t('rules.suits', { amount: fitting });
      return (
        <>
          <Stepper {...shared} about={about} range={RANGES[field.option]} value={value} />
          {value !== fitting && !disabled && (
            <Button onClick={() => onChange(fitting)}>{t('rules.use', { amount: fitting })}</Button>
          )}
        </>
      );
    }
  }
}

/** Every option that has an effect, given the others. */
export function RulesEditor({ onChange, ...shown }: EditorProps): ReactNode {
  const { house, players } = shown;
  const rules = resolveRules(house, players);
  return FIELD_GROUPS.map(({ title, fields }) => {
    const inForce = fields.filter(({ option }) => isInForce(rules, option));
    return (
      inForce.length > 0 && (
        <section key={title} className="panel">
          <h3>{t(title)}</h3>
          {inForce.map((field) => (
            <FieldControl
              key={field.option}
              {...shown}
              field={field}
              onChange={(value) => onChange(edited(house, { [field.option]: value }, players))}
            />
          ))}
        </section>
      )
    );
  });
}
