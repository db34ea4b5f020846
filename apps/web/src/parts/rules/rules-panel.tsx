import { t } from '@kings-corner/messages';
import { type HouseRules, MIN_PLAYERS, PRESETS } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { Confirm } from '../../base/ui/confirm.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Choice, type Option } from '../../base/ui/fields.tsx';
import { RulesAdvice } from './advice.tsx';
import {
  fullGame,
  type RulesChanges,
  type RulesChoice,
  savedAs,
  savedRules,
  switchedTo,
  type Tile,
  tileOf,
} from './choice.ts';
import { RulesEditor } from './editor.tsx';
import { ChangedRules, describeTile, presetName } from './summary.tsx';
import './rules.css';

/** To play another game, save the one being tried, or empty Our rules. Each may cost some changes. */
type Wish = Tile | 'keep' | 'clear';

function tilesOf(choice: RulesChoice, players: number): Option<Tile>[] {
  const option = (value: Tile, house: HouseRules | null): Option<Tile>[] =>
    house ? [{ value, ...describeTile(value, house, players) }] : [];
  return [
    ...option('ours', savedRules(choice)),
    ...PRESETS.flatMap((preset) => option(preset, { preset })),
    ...option('trial', tileOf(choice, players) === 'trial' ? choice.rules : null),
  ];
}

interface RulesPanelProps {
  value: RulesChoice;
  players: number;
  disabled?: boolean;
  /** Whether "Our rules" may be changed. If not, changes are only tried. */
  mayKeep?: boolean;
  onChange: (changes: RulesChanges) => void;
}

/** It needs no room and holds no rules: it shows a value, and reports changes. */
export function RulesPanel({
  value,
  players: present,
  disabled = false,
  mayKeep = true,
  onChange,
}: RulesPanelProps): ReactNode {
  const [editor, setEditor] = useState<'ours' | 'trial' | null>(null);
  const [question, ask] = useState<Wish | null>(null);
  const players = Math.max(MIN_PLAYERS, present);
  const tile = tileOf(value, players);
  const saved = savedRules(value);
  const house = editor === 'ours' ? (saved ?? fullGame(value)) : value.rules;

  const play = (rules: HouseRules): void => onChange({ rules });
  const save = (rules: HouseRules): void => onChange(savedAs(rules, value));
  const carryOut = (wish: Wish): void => {
    if (wish === 'keep') save(value.rules);
    else if (wish === 'clear') save({ preset: house.preset });
    else play(switchedTo(wish, value, players));
  };
  const lossBy = (wish: Wish): 'ours' | 'trial' | null => {
    if (saved && (wish === 'keep' || wish === 'clear')) return 'ours';
    return tile === 'trial' && wish !== 'keep' ? 'trial' : null;
  };
  const press = (wish: Wish): void => (lossBy(wish) ? ask(wish) : carryOut(wish));
  const loss = question && lossBy(question);

  const footer = (
    <>
      {!disabled && (
        <Button
          disabled={tile === house.preset}
          onClick={() => press(editor === 'ours' ? 'clear' : house.preset)}
        >
          {t('rules.backTo', { preset: presetName(house) })}
        </Button>
      )}
      <Button look="main" onClick={() => setEditor(null)}>
        {t('rules.done')}
      </Button>
    </>
  );
  return (
    <div className="stack rules-panel">
      <Choice
        label={t('rules.whichGame')}
        look="tiles"
        options={tilesOf(value, players).filter((one) => !disabled || one.value === tile)}
        value={tile}
        disabled={disabled}
        onChange={press}
      />
      <ChangedRules house={value.rules} players={players} />
      {!disabled && <RulesAdvice house={value.rules} players={players} onChange={play} />}
      <Button onClick={() => setEditor(mayKeep && (tile === 'ours' || !saved) ? 'ours' : 'trial')}>
        {t('rules.houseRules')}
      </Button>
      {!disabled && mayKeep && tile === 'trial' && (
        <Button look="link" onClick={() => press('keep')}>
          {t('rules.own.keep')}
        </Button>
      )}
      {editor && (
        <Dialog
          title={t('rules.houseRules')}
          size="large"
          footer={footer}
          onClose={() => setEditor(null)}
        >
          <p>{t(disabled ? 'rules.hostChooses' : `rules.editing.${editor}`)}</p>
          <RulesEditor
            {...{ house, players, disabled }}
            onChange={editor === 'ours' ? save : play}
          />
        </Dialog>
      )}
      {question && loss && (
        <Confirm
          title={t(`rules.own.${loss}`)}
          text={t(`rules.losing.${loss}`)}
          yes={t(question === 'keep' ? 'rules.own.keep' : 'rules.losing.yes')}
          onYes={() => carryOut(question)}
          onClose={() => ask(null)}
        />
      )}
    </div>
  );
}
