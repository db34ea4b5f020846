import {
  type Card,
  historyOf,
  isCompleteCorner,
  type Layout,
  layoutAfter,
  type Move,
  passFee,
  type Rules,
  type TurnEvent,
  type View,
} from '@kings-corner/rules';
import { cardName, PLACE_NAMES } from './cards.ts';
import { counted, listed } from './grammar.ts';
import { destination } from './moves.ts';

/** Something a player did, as in "played", "the ace of clubs", "on the top pile". */
export interface Deed {
  readonly verb: string;
  readonly what?: string;
  readonly where?: string;
}

export interface LoggedTurn {
  readonly number: number;
  readonly seat: number;
  readonly deeds: readonly Deed[];
}

/** What follows a player's name. Like deeds in a row are told as one. */
export function told(deeds: readonly Deed[]): string {
  const runs: (Deed & { things: string[] })[] = [];
  for (const deed of deeds) {
    const run = runs.at(-1);
    const things = deed.what ? [deed.what] : [];
    if (run?.verb === deed.verb && run.where === deed.where) run.things.push(...things);
    else runs.push({ ...deed, things });
  }
  return runs
    .map(({ verb, things, where }) => [verb, listed(things), where].filter(Boolean).join(' '))
    .join(', then ');
}

/** What is new in a turn. An undo and the move after it may be learned of together. */
export function deedsSince(known: readonly Deed[], deeds: readonly Deed[]): Deed[] {
  const undone = known.findIndex(
    (deed, index) => told([deed]) !== told(deeds.slice(index, index + 1)),
  );
  if (undone === -1) return deeds.slice(known.length);
  return [
    { verb: 'took back', what: known.length - undone === 1 ? 'a move' : 'some moves' },
    ...deeds.slice(undone),
  ];
}

export function moveDeed(layout: Layout, move: Move): Deed {
  const completes = isCompleteCorner(layoutAfter(layout, move), move.to) ? ', completing it' : '';
  const where = destination(layout, move) + completes;
  if (move.kind === 'pile') return { verb: 'put', what: `the ${PLACE_NAMES[move.from]}`, where };
  const verb = move.kind === 'slip' ? 'slipped' : 'played';
  return { verb, what: `the ${cardName(move.face)}`, where };
}

function drawDeeds(cards: readonly (Card | null)[]): Deed[] {
  if (cards.includes(null))
    return [{ verb: 'drew', what: cards.length === 1 ? 'a card' : 'two cards' }];
  return cards.flatMap((card) => (card ? { verb: 'drew', what: `the ${cardName(card)}` } : []));
}

function passDeeds(rules: Rules, events: readonly TurnEvent[]): Deed[] {
  const fee = passFee(rules);
  if (fee > 0) return [{ verb: 'paid', what: `${counted(fee, 'chip')} to pass` }];
  return events.some(({ kind }) => kind === 'moved') ? [] : [{ verb: 'passed' }];
}

export function roundLog(view: View): LoggedTurn[] {
  return historyOf(view).map(({ seat, events }, number) => ({
    number,
    seat,
    deeds: events.flatMap((event) => {
      if (event.kind === 'drew') return drawDeeds(event.cards);
      if (event.kind === 'moved') return moveDeed(event.layout, event.move);
      return event.passed ? passDeeds(view.rules, events) : [];
    }),
  }));
}
