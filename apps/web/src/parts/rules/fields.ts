// Every house rule as the editor shows it. A new option needs an entry here, and its messages.
import { type PlainKey, t } from '@kings-corner/messages';
import { CHOICES, type Rules } from '@kings-corner/rules';
import { ownValues } from '../../base/words/rules.ts';
import type { Amount } from './fitting.ts';

type OptionsOf<Type> = {
  [Name in keyof Rules]: Rules[Name] extends Type ? Name : never;
}[keyof Rules];

type ChoiceOption = keyof typeof CHOICES;

export type Field = { readonly about?: PlainKey } & (
  | ChoiceField
  | { readonly kind: 'switch'; readonly option: OptionsOf<boolean> }
  | { readonly kind: 'number'; readonly option: OptionsOf<number> }
  | { readonly kind: 'amount'; readonly option: Amount }
  | { readonly kind: 'rounds'; readonly option: 'rounds' }
  | { readonly kind: 'values'; readonly option: 'customValues' }
);

interface ChoiceField {
  readonly kind: 'choice';
  readonly option: ChoiceOption;
  readonly choices: readonly { readonly value: Rules[ChoiceOption]; readonly label: PlainKey }[];
}

function choice<Name extends ChoiceOption>(
  option: Name,
  label: (value: Rules[Name]) => PlainKey,
): ChoiceField {
  const values: readonly Rules[Name][] = VALUES[option];
  return {
    kind: 'choice',
    option,
    choices: values.map((value) => ({ value, label: label(value) })),
  };
}

const VALUES: { readonly [Name in ChoiceOption]: readonly Rules[Name][] } = CHOICES;

export const FIELD_GROUPS: readonly { title: PlainKey; fields: readonly Field[] }[] = [
  {
    title: 'rules.group.deal',
    fields: [
      { kind: 'number', option: 'handSize' },
      { kind: 'number', option: 'twoPacksFrom', about: 'rules.twoPacksFrom.about' },
      { kind: 'switch', option: 'jokers', about: 'rules.jokers.about' },
      { kind: 'switch', option: 'openPartners', about: 'rules.openPartners.about' },
      choice('firstDealer', (value) => `rules.firstDealer.${value}`),
      choice('dealtKings', (value) => `rules.dealtKings.${value}`),
    ],
  },
  {
    title: 'rules.group.turn',
    fields: [
      choice('draw', (value) => `rules.draw.${value}`),
      { kind: 'number', option: 'drawCount' },
      choice('drawnKings', (value) => `rules.drawnKings.${value}`),
      choice('mustPlay', (value) => `rules.mustPlay.${value}`),
      { kind: 'switch', option: 'mustFillGaps', about: 'rules.mustFillGaps.about' },
      { kind: 'switch', option: 'playOut', about: 'rules.playOut.about' },
      { kind: 'switch', option: 'slipUnder', about: 'rules.slipUnder.about' },
    ],
  },
  {
    title: 'rules.group.scoring',
    fields: [
      choice('scoring', (value) => `rules.scoring.${value}`),
      { kind: 'switch', option: 'losersPay' },
      choice('cardValues', (value) => `rules.cardValues.${value}`),
      { kind: 'values', option: 'customValues' },
      { kind: 'amount', option: 'target' },
      { kind: 'amount', option: 'startingChips' },
      { kind: 'number', option: 'ante' },
      { kind: 'number', option: 'passFee' },
      { kind: 'rounds', option: 'rounds' },
    ],
  },
  {
    title: 'rules.group.fines',
    fields: [
      { kind: 'number', option: 'kingLeftPenalty', about: 'rules.kingLeftPenalty.about' },
      { kind: 'number', option: 'withheldKingPenalty', about: 'rules.withheldKingPenalty.about' },
      { kind: 'number', option: 'cornerReward' },
    ],
  },
];

export const FIELDS = FIELD_GROUPS.flatMap(({ fields }) => fields);

export function fieldLabel({ option }: Pick<Field, 'option'>, { scoring }: Rules): string {
  return option === 'target' && scoring === 'wins'
    ? t('rules.roundsToWin')
    : t(`rules.${option}.label`);
}

export function describeValue(field: Field, rules: Rules): string {
  if (field.kind === 'values') return ownValues(rules);
  const value = rules[field.option];
  const chosen = field.kind === 'choice' && field.choices.find((one) => one.value === value);
  if (chosen) return t(chosen.label);
  if (typeof value === 'number') return t('rules.value.number', { amount: value });
  if (value === null) return t('rules.value.noLimit');
  return t(value ? 'rules.value.yes' : 'rules.value.no');
}
