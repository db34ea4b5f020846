import { LIMITS } from '@kings-corner/protocol';
import type { Trouble } from '../connection/store.ts';

const MOVED_ON = 'The table had moved on, so that move was not played.';

function badName(longest: number): string {
  return `Please type a name, of at most ${longest} characters.`;
}

/** A table's name may be longer than a person's. */
export function nameTrouble(trouble: Trouble, longest: number): string {
  return trouble === 'bad-name' ? badName(longest) : TROUBLES[trouble];
}

/** The page judges a move before sending it, so the rules refuse one only when it came too late. */
export const TROUBLES: Record<Trouble, string> = {
  stale: MOVED_ON,
  'round-over': MOVED_ON,
  'not-your-turn': MOVED_ON,
  'card-not-held': MOVED_ON,
  'does-not-fit': MOVED_ON,
  'corner-needs-king': MOVED_ON,
  'corner-stays': MOVED_ON,
  'no-pile-there': MOVED_ON,
  'pile-into-gap': MOVED_ON,
  'slip-not-allowed': MOVED_ON,
  'slip-under-corner': MOVED_ON,
  'slip-needs-gap': MOVED_ON,
  'nothing-to-undo': MOVED_ON,
  'must-play': MOVED_ON,
  'player-count': 'A game needs two to six players who are here.',
  'uneven-teams': 'The players who are here do not make even teams. Change the players first.',
  'hand-too-large': 'The pack is too small for hands of that size.',
  paused: 'The game is paused.',
  locked: 'This table is locked.',
  'not-a-member': 'Join the table first.',
  'not-seated': 'Only a player can do that.',
  'not-host': 'Only the host can do that.',
  'no-such-player': 'That player is no longer there.',
  'table-full': 'All six seats are taken.',
  'too-many-people': 'Too many people are at this table.',
  'game-in-play': 'That has to wait until the game is over.',
  'no-game': 'There is no game just now.',
  'round-in-play': 'That has to wait until the round is over.',
  'held-a-hand': 'You have seen a hand in this round. Try again when it ends.',
  'not-away': 'They are here, so the seat stays theirs.',
  'claim-pending': 'Someone else is asking for a seat. Try again in a moment.',
  'no-such-claim': 'That request has been answered already.',
  'bad-intent': 'The server did not understand that. Try reloading the page.',
  'bad-name': badName(LIMITS.nameLength),
  'bad-text': `A message needs something to read, and at most ${LIMITS.chatLength} characters.`,
  'wrong-protocol': 'This page is out of date. Reload it to carry on.',
  'wrong-password': 'That is not this server’s password.',
  'unknown-table': 'There is no table with that code.',
  'unreadable-table': 'This table’s saved game cannot be read.',
  'no-table-open': 'The connection was lost for a moment. Please try again.',
  'too-fast': 'That was too much at once. Wait a little and try again.',
  'server-full': 'The server is full just now.',
  unavailable: 'The server could not save that, so it did not happen. Please try again.',
  unconfirmed: 'The server could not confirm that. If it does not show, try again.',
  'timed-out': 'Time ran out, so your turn was ended for you.',
  'put-out': 'You were removed from this table, or your seat moved to another device.',
  'claim-declined': 'The seat was not handed over.',
  'dead-link': 'That private link no longer leads to a seat.',
  offline: 'The server cannot be reached. Check your connection.',
};
