// What players did in a round: first as deeds, and then as sentences.

import { type Noun, nounOf, t } from '@kings-corner/messages';
import type { TurnMark } from '@kings-corner/protocol';
import {
  type Card,
  formatAction,
  isCompleteCorner,
  type Layout,
  layoutAfter,
  type Move,
  passFee,
  seatOnTurn,
  type TurnEvent,
  type TurnHistory,
  type View,
} from '@kings-corner/rules';
import { type Checkpoint, reduceTurns } from '../cards/checkpoints.ts';
import { markAt } from '../cards/pieces.ts';
import { cardNoun, placeNoun } from './cards.ts';
import { playerName } from './people.ts';

/** `mark` is there when it was not done by whoever has the seat now. */
export type Deed = { readonly mark?: TurnMark | null } & (
  | Exclude<TurnEvent, { kind: 'ended' }>
  | { readonly kind: 'timedOut' }
  | { readonly kind: 'passed'; readonly fee: number }
  | { readonly kind: 'undid'; readonly moves: number }
);

export interface LoggedTurn {
  readonly number: number;
  readonly seat: number;
  readonly deeds: readonly Deed[];
}

/** A turn that has a checkpoint is the same object each time. */
export function roundLog(
  view: View,
  marks: readonly TurnMark[] = [],
  checkpoints: Checkpoint<LoggedTurn[]>[] = [],
): LoggedTurn[] {
  const fee = passFee(view.rules);
  function next(log: LoggedTurn[], { seat, events }: TurnHistory, number: number): LoggedTurn[] {
    const deeds: Deed[] = [];
    let moves = 0;
    for (const event of events) {
      const mark = markAt(marks, number, moves);
      const isTimed = mark?.by === 'timer';
      const isTold = deeds.some(({ kind }) => kind === 'timedOut');
      if (isTimed && !isTold && event.kind !== 'drew') deeds.push({ kind: 'timedOut', mark });
      if (event.kind === 'moved') moves += 1;
      if (event.kind !== 'ended') deeds.push({ ...event, mark });
      else if (event.passed && (fee > 0 || (moves === 0 && !isTimed))) {
        deeds.push({ kind: 'passed', fee, mark });
      }
    }
    return [...log, { number, seat, deeds }];
  }
  return reduceTurns(view, marks, checkpoints, { first: [], next });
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

/** The turns that have changed, each with only what is new in it. */
export function newDeeds(was: readonly LoggedTurn[], log: readonly LoggedTurn[]): LoggedTurn[] {
  return log
    .filter((turn) => turn !== was[turn.number])
    .map((turn) => ({ ...turn, deeds: deedsSince(was[turn.number]?.deeds ?? [], turn.deeds) }))
    .filter(({ deeds }) => deeds.length > 0);
}

/** The values for "on the left pile" and "in the top gap". `layout` is the one before the move. */
export function destination(
  layout: Layout,
  { kind, to }: Move,
): { way: 'on' | 'under' | 'in'; place: Noun } {
  if (layout[to].length > 0) return { way: kind === 'slip' ? 'under' : 'on', place: placeNoun(to) };
  return { way: 'in', place: nounOf('moves.emptyPlace', { place: to }) };
}

interface Doer {
  readonly isYou: boolean;
  readonly name: string;
}

function drawSentence(doer: Doer, drawn: readonly (Card | null)[]): string {
  const cards = drawn.flatMap((card) => (card ? cardNoun(card) : []));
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
    ? t(`log.${mood}.pile`, { ...values, pile: placeNoun(move.from) })
    : t(`log.${mood}.card`, { ...values, card: cardNoun(move.face) });
}

/** Whoever really did it. The timer makes only the moves that the rules demand. */
function doerOf(player: Doer, { mark, kind }: Deed): Doer {
  if (!mark) return player;
  const name = playerName(mark);
  const owner = name === player.name ? player : { isYou: false, name };
  if (mark.by === 'standIn') return { isYou: false, name: t('log.standIn', owner) };
  if (mark.by === 'predecessor') return { isYou: false, name };
  return kind === 'moved' ? { isYou: false, name: t('log.timer') } : owner;
}

/** `player` is whoever has the seat now. */
export function deedSentence(player: Doer, deed: Deed): string {
  const doer = doerOf(player, deed);
  switch (deed.kind) {
    case 'timedOut':
      return t('log.timedOut', doer);
    case 'moved':
      return moveSentence(doer, deed.layout, deed.move);
    case 'drew':
      return drawSentence(doer, deed.cards);
    case 'cornered':
      return t('log.cornered', {
        ...doer,
        card: cardNoun(deed.move.face),
        place: nounOf('moves.emptyPlace', { place: deed.move.to }),
      });
    case 'passed':
      return deed.fee > 0 ? t('log.paid', { ...doer, fee: deed.fee }) : t('log.passed', doer);
    case 'undid':
      return t('log.undid', { ...doer, moves: deed.moves });
  }
}

/** The viewer's own turns, latest first, each with whether it was ended for them. */
function ownTurns(view: View, marks: readonly TurnMark[]): { number: number; isMissed: boolean }[] {
  const ended = view.turns.slice(0, -1).flatMap(({ moves }, number) => {
    const isOwn = seatOnTurn(view.seating, view.dealer, number) === view.seat;
    return isOwn ? { number, isMissed: markAt(marks, number, moves.length) !== null } : [];
  });
  return ended.reverse();
}

/** The last turn that the viewer ended for themselves, or -1. */
export function lastOwnTurn(view: View, marks: readonly TurnMark[]): number {
  return ownTurns(view, marks).find(({ isMissed }) => !isMissed)?.number ?? -1;
}

/** How many turns were played for the viewer since they last made a move or ended one. */
export function turnsMissed(view: View, marks: readonly TurnMark[]): number {
  if (marks.length === 0 || view.turns.at(-1)?.moves.length) return 0;
  const last = lastOwnTurn(view, marks);
  return ownTurns(view, marks).filter(({ number }) => number > last).length;
}
