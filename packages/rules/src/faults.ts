// Why a record, or a set of house rules, is refused. packages/messages has a sentence for each code.
import type { RulesRefusal } from './refusals.ts';

/** The faults of a field that need no more data than its name. */
export const FIELD_FAULTS = [
  'given-twice',
  'top-level-only',
  'later-rounds-only',
  'not-an-object',
  'not-options',
  'not-a-switch',
  'not-a-name',
  'not-a-seat',
  'not-hands',
  'not-cards',
  'not-piles',
  'not-moves',
  'empty-hand',
  'not-a-run',
  'corner-without-king',
  'too-many-jokers',
  'not-totals',
  'not-a-total',
  'totals-needed',
  'partners-keep-seats',
  'after-game-end',
  'after-unfinished-round',
] as const;

/** `field` is a path such as `rounds[0].moves`, and is empty for the file as a whole. */
type InField<Data> = Readonly<{ field: string } & Data>;

/** `text` is a `quote`. A number that may pass 999 is text too, so that it gets no separator. */
export type FieldFault = InField<
  | { code: (typeof FIELD_FAULTS)[number] }
  | { code: 'unknown-format'; format: number }
  | { code: 'misspelled-field' | 'unknown-option' | 'not-a-card' | 'not-a-face'; text: string }
  | { code: 'misplaced-field'; home: string }
  | { code: 'not-a-place'; text: string; choices: string }
  | { code: 'not-a-choice'; choices: string }
  | { code: 'out-of-range'; least: string; greatest: string }
  | { code: 'not-players' | 'not-rounds' | 'no-such-seat'; least: number; greatest: number }
  | { code: 'not-teams'; others: string; last: string }
  | { code: 'uneven-teams'; teams: number; players: number }
  | { code: 'hand-too-large'; greatest: number; players: number }
  | { code: 'wrong-hand-count'; players: number }
  | { code: 'not-values' | 'wrong-total-count'; count: number }
  | { code: 'third-copy'; card: string }
  | { code: 'listed-twice'; item: string }
  | { code: 'card-elsewhere'; card: string; other: string }
>;

export type FileFault = Readonly<
  | { code: 'not-a-record'; cause: 'notText' | 'empty' | 'tooDeep' | 'notAnObject' }
  | { code: 'too-large'; mebibytes: number }
  | { code: 'json-cut-short'; line: string; column: string }
  | { code: 'not-json'; text: string; line: string; column: string }
>;

type MoveFault = InField<
  { code: 'unreadable-move'; text: string } | { code: RulesRefusal; move: string }
>;

export interface InvalidRecord {
  readonly ok: false;
  readonly fault: InField<FileFault> | FieldFault;
}

/** `round` and `move` are counted from 1. */
export interface IllegalMove {
  readonly ok: false;
  readonly fault: MoveFault;
  readonly round: number;
  readonly move: number;
}

export function invalid(fault: FileFault | FieldFault): InvalidRecord {
  return { ok: false, fault: { field: '', ...fault } };
}

const LONGEST_QUOTE = 30;

/** Someone's text, short and on one line, to show inside a sentence. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
