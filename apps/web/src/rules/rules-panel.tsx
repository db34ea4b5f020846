import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import {
  type HouseRules,
  MIN_PLAYERS,
  PRESETS,
  type Preset,
  resolveRules,
} from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, type Option } from '../ui/fields.tsx';
import { rich } from '../words/rich.ts';

import { RulesEditor } from './editor.tsx';
import { appliesTo, describeValue, FIELDS, fieldLabel } from './fields.ts';

function presetOption(value: Preset): Option<Preset> {
  return { value, label: t(`rules.preset.${value}.name`), about: t(`rules.preset.${value}.about`) };
}

interface RulesPanelProps {
  room: RoomPart;
  house: HouseRules;
  onChange: (house: HouseRules) => void;
}

export function RulesPanel({ room, house, onChange }: RulesPanelProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { preset } = house;
  const disabled = !isOffered(room, 'configure', { rules: house });
  const players = Math.max(MIN_PLAYERS, room.players);
  const rules = resolveRules(house, players);
  // The number of rounds is told beside Start.
  const changed = FIELDS.filter(
    (field) => field.option in house && field.option !== 'rounds' && appliesTo(rules)(field),
  );
  const footer = (
    <>
      {!disabled && (
        <Button disabled={Object.keys(house).length === 1} onClick={() => onChange({ preset })}>
          {t('rules.backTo', { preset: presetOption(preset).label })}
        </Button>
      )}
      <Button look="main" onClick={() => setEditing(false)}>
        {t('rules.done')}
      </Button>
    </>
  );
  return (
    <section className="panel" aria-labelledby="rules">
      <h2 id="rules">{t('rules.title')}</h2>
      <Choice
        label={t('rules.whichGame')}
        look="tiles"
        options={(disabled ? [preset] : PRESETS).map(presetOption)}
        value={preset}
        disabled={disabled}
        onChange={(next) => onChange({ preset: next })}
      />
      {changed.length > 0 && (
        <ul aria-label={t('rules.changed')}>
          {changed.map((field) => (
            <li key={field.option}>
              {rich('rules.changedRule', {
                rule: fieldLabel(field),
                value: <b>{describeValue(field, rules)}</b>,
              })}
            </li>
          ))}
        </ul>
      )}
      <Button onClick={() => setEditing(true)}>{t('rules.houseRules')}</Button>
      {isEditing && (
        <Dialog
          title={t('rules.houseRules')}
          size="large"
          footer={footer}
          onClose={() => setEditing(false)}
        >
          {disabled && <p className="muted">{t('rules.hostChooses')}</p>}
          <RulesEditor house={house} players={players} disabled={disabled} onChange={onChange} />
        </Dialog>
      )}
    </section>
  );
}
