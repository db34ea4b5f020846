// Every house rule as the editor shows it. A new option needs an entry here, and its messages.
import { type PlainKey, t } from '@kings-corner/messages';
import { CHOICES, type Rules } from '@kings-corner/rules';

type OptionsOf<Type> = {
  [Name in keyof Rules]: Rules[Name] extends Type ? Name : never;
}[keyof Rules];

type ChoiceOption = keyof typeof CHOICES;

export type Field = {
  readonly about?: PlainKey;
  readonly applies?: (rules: Rules) => boolean;
} & (
  | ChoiceField
  | { readonly kind: 'switch'; readonly option: OptionsOf<boolean> }
  | { readonly kind: 'number'; readonly option: OptionsOf<number>; readonly step?: number }
  | { readonly kind: 'rounds'; readonly option: 'rounds' }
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

const forChips = ({ scoring }: Rules): boolean => scoring === 'chips';
const handsCount = (rules: Rules): boolean => !forChips(rules) || rules.losersPay;

export const FIELD_GROUPS: readonly { title: PlainKey; fields: readonly Field[] }[] = [
  {
    title: 'rules.group.deal',
    fields: [
      { kind: 'number', option: 'handSize' },
      { kind: 'number', option: 'twoPacksFrom' },
      { kind: 'switch', option: 'openPartners' },
      { kind: 'switch', option: 'jokers', about: 'rules.jokers.about' },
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
      { kind: 'switch', option: 'mustFillGaps' },
      choice('mustPlay', (value) => `rules.mustPlay.${value}`),
      { kind: 'switch', option: 'slipUnder', about: 'rules.slipUnder.about' },
    ],
  },
  {
    title: 'rules.group.scoring',
    fields: [
      choice('scoring', (value) => `rules.scoring.${value}`),
      { kind: 'switch', option: 'losersPay', applies: forChips },
      { ...choice('cardValues', (value) => `rules.cardValues.${value}`), applies: handsCount },
      { kind: 'number', option: 'target', step: 25, applies: (rules) => !forChips(rules) },
      { kind: 'number', option: 'startingChips', step: 10, applies: forChips },
      { kind: 'number', option: 'ante', applies: forChips },
      { kind: 'number', option: 'passFee', applies: forChips },
      { kind: 'rounds', option: 'rounds' },
    ],
  },
  {
    title: 'rules.group.fines',
    fields: [
      {
        kind: 'number',
        option: 'kingLeftPenalty',
        about: 'rules.kingLeftPenalty.about',
        step: 5,
        applies: handsCount,
      },
      {
        kind: 'number',
        option: 'withheldKingPenalty',
        about: 'rules.withheldKingPenalty.about',
        applies: ({ mustPlay }) => mustPlay === 'none',
      },
      { kind: 'number', option: 'cornerReward' },
    ],
  },
];

export const FIELDS = FIELD_GROUPS.flatMap(({ fields }) => fields);

export function appliesTo(rules: Rules): (field: Field) => boolean {
  return ({ applies }) => applies?.(rules) ?? true;
}

export function fieldLabel({ option }: Field): string {
  return t(`rules.${option}.label`);
}

export function describeValue(field: Field, rules: Rules): string {
  const value = rules[field.option];
  const chosen = field.kind === 'choice' && field.choices.find((one) => one.value === value);
  if (chosen) return t(chosen.label);
  if (typeof value === 'number') return t('rules.value.number', { amount: value });
  if (value === null) return t('rules.value.noLimit');
  return t(value ? 'rules.value.yes' : 'rules.value.no');
}
