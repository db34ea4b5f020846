// Every house rule as the editor shows it. A new option needs one entry here.
import type { CHOICES, Rules } from '@kings-corner/rules';
import { CARD_VALUE_WORDS } from '../words/rules.ts';

type OptionsOf<Type> = {
  [Name in keyof Rules]: Rules[Name] extends Type ? Name : never;
}[keyof Rules];

type WordField = {
  [Name in keyof typeof CHOICES]: {
    readonly option: Name;
    readonly words: Record<Rules[Name], string>;
  };
}[keyof typeof CHOICES];

export type Field = {
  readonly label: string;
  readonly about?: string;
  readonly applies?: (rules: Rules) => boolean;
} & (
  | ({ readonly kind: 'words' } & WordField)
  | { readonly kind: 'switch'; readonly option: OptionsOf<boolean> }
  | { readonly kind: 'number'; readonly option: OptionsOf<number>; readonly step?: number }
  | { readonly kind: 'rounds'; readonly option: 'rounds' }
);

const forChips = ({ scoring }: Rules): boolean => scoring === 'chips';
const handsCount = (rules: Rules): boolean => !forChips(rules) || rules.losersPay;

export const FIELD_GROUPS: Record<string, readonly Field[]> = {
  'The deal': [
    { kind: 'number', option: 'handSize', label: 'Cards each' },
    {
      kind: 'switch',
      option: 'jokers',
      label: 'Jokers',
      about: 'Two of them, each playable as any card.',
    },
    {
      kind: 'words',
      option: 'firstDealer',
      label: 'First dealer',
      words: { random: 'By chance', cut: 'Cut for deal' },
    },
    {
      kind: 'words',
      option: 'dealtKings',
      label: 'A king dealt face up',
      words: { stay: 'Stays until moved', toCorner: 'Goes to a corner' },
    },
  ],
  'A turn': [
    {
      kind: 'words',
      option: 'draw',
      label: 'When to draw',
      words: {
        start: 'Before playing',
        end: 'After playing',
        ifNoPlay: 'Only if no card was played',
      },
    },
    { kind: 'number', option: 'drawCount', label: 'Cards to draw' },
    {
      kind: 'words',
      option: 'mustPlay',
      label: 'What must be played',
      words: {
        none: 'Nothing: cards may be held back',
        kings: 'Kings',
        all: 'Every card that fits',
      },
    },
    {
      kind: 'switch',
      option: 'slipUnder',
      label: 'Slipping under',
      about: 'While there is a gap, a card may go under a side pile.',
    },
  ],
  Scoring: [
    {
      kind: 'words',
      option: 'scoring',
      label: 'Play for',
      words: { points: 'Points', chips: 'Chips' },
    },
    { kind: 'switch', option: 'losersPay', label: 'Losers pay for cards left', applies: forChips },
    {
      kind: 'words',
      option: 'cardValues',
      label: 'Cards left cost',
      words: CARD_VALUE_WORDS,
      applies: handsCount,
    },
    {
      kind: 'number',
      option: 'target',
      label: 'Game ends at',
      step: 25,
      applies: (rules) => !forChips(rules),
    },
    { kind: 'number', option: 'startingChips', label: 'Chips each', step: 10, applies: forChips },
    { kind: 'number', option: 'ante', label: 'Paid in at each deal', applies: forChips },
    { kind: 'number', option: 'passFee', label: 'Paid for playing no card', applies: forChips },
    { kind: 'rounds', option: 'rounds', label: 'Rounds at most' },
  ],
  'Fines and rewards': [
    {
      kind: 'number',
      option: 'kingLeftPenalty',
      label: 'Extra for a king left',
      about: 'Usually 10, when used.',
      step: 5,
      applies: handsCount,
    },
    {
      kind: 'number',
      option: 'withheldKingPenalty',
      label: 'Fine for holding a king back',
      about: 'Each turn. Usually 3, when used.',
      applies: ({ mustPlay }) => mustPlay === 'none',
    },
    { kind: 'number', option: 'cornerReward', label: 'Reward for completing a corner' },
  ],
};

export function appliesTo(rules: Rules): (field: Field) => boolean {
  return ({ applies }) => applies?.(rules) ?? true;
}

export function describeValue(field: Field, rules: Rules): string {
  const value = rules[field.option];
  if (field.kind === 'words') return new Map(Object.entries(field.words)).get(String(value)) ?? '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === null ? 'No limit' : String(value);
}
