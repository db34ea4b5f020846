// What a table plays, in short: the name of its rules, and how they differ from their preset.
import { t } from '@kings-corner/messages';
import { playsOurRules, type RoomPart } from '@kings-corner/protocol';
import { type HouseRules, type Preset, resolveRules } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { rich } from '../../base/words/rich.ts';
import { changedOptions } from './changes.ts';
import { describeValue, FIELDS, fieldLabel } from './fields.ts';

/** The rules to play by, and the house rules that are kept beside them by name. */
export type RulesChoice = Pick<RoomPart, 'rules' | 'ourRules'>;

/** `trial` is a changed preset that has not been kept as "Our rules". */
export type Tile = Preset | 'ours' | 'trial';

export function presetName({ preset }: HouseRules): string {
  return t(`rules.preset.${preset}.name`);
}

/** Rules go by their preset's name only while all that its tile says is true. */
export function tileOf(choice: RulesChoice, players: number): Tile {
  if (playsOurRules(choice)) return 'ours';
  return changedOptions(choice.rules, players).length > 0 ? 'trial' : choice.rules.preset;
}

/** The name of a choice, and a sentence about it. */
export function describeTile(
  tile: Tile,
  house: HouseRules,
  players: number,
): { label: string; about: string } {
  if (tile !== 'ours' && tile !== 'trial') {
    return { label: presetName(house), about: t(`rules.preset.${tile}.about`) };
  }
  const count = changedOptions(house, players).length;
  return {
    label: t(`rules.own.${tile}`),
    about: t('rules.own.about', { preset: presetName(house), count }),
  };
}

export function ChangedRules({
  house,
  players,
}: {
  house: HouseRules;
  players: number;
}): ReactNode {
  const rules = resolveRules(house, players);
  const changed = changedOptions(house, players);
  if (changed.length === 0) return null;
  return (
    <ul aria-label={t('rules.changed')}>
      {FIELDS.filter(({ option }) => changed.includes(option)).map((field) => (
        <li key={field.option}>
          {rich('rules.changedRule', {
            rule: fieldLabel(field, rules),
            value: <b>{describeValue(field, rules)}</b>,
          })}
        </li>
      ))}
    </ul>
  );
}
