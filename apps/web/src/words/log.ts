// What players did in a round: first as deeds, and then as sentences.
import { t } from '@kings-corner/messages';
import {
  type Card,
  formatAction,
  historyOf,
  isCompleteCorner,
  type Layout,
  layoutAfter,
  type Move,
  passFee,
  type TurnEvent,
  type View,
} from '@kings-corner/rules';
import { cardName, placeName } from './cards.ts';

export type Deed =
  | Exclude<TurnEvent, { kind: 'ended' }>
  | { readonly kind: 'passed'; readonly fee: number }
  | { readonly kind: 'undid'; readonly moves: number };

export interface LoggedTurn {
  readonly number: number;
  readonly seat: number;
  readonly deeds: readonly Deed[];
}

export function roundLog(view: View): LoggedTurn[] {
  const fee = passFee(view.rules);
  return historyOf(view).map(({ seat, events }, number) => ({
    number,
    seat,
    deeds: events.flatMap((event): Deed[] => {
      if (event.kind !== 'ended') return [event];
      const isPass = event.passed && (fee > 0 || events.every(({ kind }) => kind !== 'moved'));
      return isPass ? [{ kind: 'passed', fee }] : [];
    }),
  }));
}

function stillStands(known: Deed, now: Deed | undefined): boolean {
  if (known.kind !== 'moved') return known.kind === now?.kind;
  return now?.kind === 'moved' && formatAction(known.move) === formatAction(now.move);
}

/** What is new in a turn. An undo and the move after it may be learned of together. */
export function deedsSince(known: readonly Deed[], deeds: readonly Deed[]): Deed[] {
  const undone = known.findIndex((deed, index) => !stillStands(deed, deeds[index]));
  if (undone === -1) return deeds.slice(known.length);
  const moves = known.slice(undone).filter(({ kind }) => kind === 'moved').length;
  return [...(moves > 0 ? [{ kind: 'undid', moves } as const] : []), ...deeds.slice(undone)];
}

/** The values for "on the left pile" and "in the top gap". `layout` is the one before the move. */
export function destination(
  layout: Layout,
  { kind, to }: Move,
): { way: 'on' | 'under' | 'in'; place: string } {
  if (layout[to].length > 0) return { way: kind === 'slip' ? 'under' : 'on', place: placeName(to) };
  return { way: 'in', place: t('moves.emptyPlace', { place: to }) };
}

interface Doer {
  readonly isYou: boolean;
  readonly name: string;
}

function theCard(card: Parameters<typeof cardName>[0]): string {
  return t('log.card', { card: cardName(card) });
}

function drawSentence(doer: Doer, drawn: readonly (Card | null)[]): string {
  const cards = drawn.flatMap((card) => (card ? theCard(card) : []));
  return cards.length === drawn.length
    ? t('log.drew', { ...doer, cards })
    : t('log.drewUnseen', { ...doer, count: drawn.length });
}

/** `mood` says whether the move was made, or only could have been. */
export function moveSentence(
  doer: Doer,
  layout: Layout,
  move: Move,
  mood: 'did' | 'could' = 'did',
): string {
  const completes = isCompleteCorner(layoutAfter(layout, move), move.to);
  const values = { ...doer, ...destination(layout, move), completes };
  return move.kind === 'pile'
    ? t(`log.${mood}.pile`, { ...values, pile: placeName(move.from) })
    : t(`log.${mood}.card`, { ...values, card: cardName(move.face) });
}

export function deedSentence(doer: Doer, deed: Deed): string {
  switch (deed.kind) {
    case 'moved':
      return moveSentence(doer, deed.layout, deed.move);
    case 'drew':
      return drawSentence(doer, deed.cards);
    case 'cornered':
      return t('log.cornered', {
        ...doer,
        card: cardName(deed.move.face),
        place: t('moves.emptyPlace', { place: deed.move.to }),
      });
    case 'passed':
      return deed.fee > 0 ? t('log.paid', { ...doer, fee: deed.fee }) : t('log.passed', doer);
    case 'undid':
      return t('log.undid', { ...doer, moves: deed.moves });
  }
}
