import { t } from '@kings-corner/messages';
import { type HouseRules, MIN_PLAYERS, PRESETS } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Choice, type Option } from '../../base/ui/fields.tsx';
import { RulesAdvice } from './advice.tsx';
import { changedOptions, switchedTo } from './changes.ts';
import { RulesEditor } from './editor.tsx';
import {
  ChangedRules,
  describeTile,
  presetName,
  type RulesChoice,
  type Tile,
  tileOf,
} from './summary.tsx';
import './rules.css';

function tilesOf(
  ours: HouseRules | null,
  trial: HouseRules | null,
  players: number,
): Option<Tile>[] {
  const option = (value: Tile, house: HouseRules | null): Option<Tile>[] =>
    house ? [{ value, ...describeTile(value, house, players) }] : [];
  return [
    ...option('ours', ours),
    ...PRESETS.flatMap((preset) => option(preset, { preset })),
    ...option('trial', trial),
  ];
}

interface RulesPanelProps {
  value: RulesChoice;
  players: number;
  disabled?: boolean;
  /** Whether "Our rules" may be changed. If not, changes are only tried. */
  mayKeep?: boolean;
  /** Gives what has changed, to be merged into `value`. */
  onChange: (changes: { rules?: HouseRules; ourRules?: HouseRules }) => void;
}

/** It needs no room: it shows a value, and reports changes. */
export function RulesPanel({
  value,
  players: present,
  disabled = false,
  mayKeep = true,
  onChange,
}: RulesPanelProps): ReactNode {
  const { rules: house, ourRules } = value;
  const players = Math.max(MIN_PLAYERS, present);
  const tile = tileOf(value, players);
  const changesOurs = mayKeep && (tile === 'ours' || ourRules === null);
  // Fixed when the editor opens, since a rule switched on and off again passes through the preset.
  const [editing, setEditing] = useState<{ ours: boolean } | null>(null);
  const [setAside, putAside] = useState<HouseRules | null>(null);
  const trial = tile === 'trial' ? house : setAside;

  const edit = (rules: HouseRules): void => {
    const isKept = (editing?.ours ?? changesOurs) && changedOptions(rules, players).length > 0;
    onChange(isKept ? { rules, ourRules: rules } : { rules });
  };
  const choose = (next: Tile): void => {
    const chosen = next === 'ours' ? ourRules : next === 'trial' ? trial : { preset: next };
    putAside(trial);
    if (chosen) onChange({ rules: switchedTo(chosen, house) });
  };
  const keepTrial = (): void => {
    putAside(ourRules);
    onChange({ ourRules: house });
  };
  const backToPreset = (): void => {
    setEditing({ ours: false });
    choose(house.preset);
  };

  const footer = (
    <>
      {!disabled && (
        <Button disabled={tile === house.preset} onClick={backToPreset}>
          {t('rules.backTo', { preset: presetName(house) })}
        </Button>
      )}
      <Button look="main" onClick={() => setEditing(null)}>
        {t('rules.done')}
      </Button>
    </>
  );
  return (
    <div className="stack rules-panel">
      <Choice
        label={t('rules.whichGame')}
        look="tiles"
        options={tilesOf(ourRules, trial, players).filter((one) => !disabled || one.value === tile)}
        value={tile}
        disabled={disabled}
        onChange={choose}
      />
      <ChangedRules house={house} players={players} />
      {!disabled && <RulesAdvice house={house} players={players} onChange={edit} />}
      <Button onClick={() => setEditing({ ours: changesOurs })}>{t('rules.houseRules')}</Button>
      {!disabled && mayKeep && tile === 'trial' && (
        <Button look="link" onClick={keepTrial}>
          {t('rules.own.keep')}
        </Button>
      )}
      {editing && (
        <Dialog
          title={t('rules.houseRules')}
          size="large"
          footer={footer}
          onClose={() => setEditing(null)}
        >
          {disabled && <p className="muted">{t('rules.hostChooses')}</p>}
          <RulesEditor house={house} players={players} disabled={disabled} onChange={edit} />
        </Dialog>
      )}
    </div>
  );
}
