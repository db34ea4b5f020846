// What a table plays, in short: the name of its rules, and how they differ from their preset.
import { t } from '@kings-corner/messages';
import { type HouseRules, resolveRules } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { rich } from '../../base/words/rich.ts';
import { changedOptions } from './changes.ts';
import type { Tile } from './choice.ts';
import { describeValue, FIELDS, fieldLabel } from './fields.ts';

export function presetName({ preset }: HouseRules): string {
  return t(`rules.preset.${preset}.name`);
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
