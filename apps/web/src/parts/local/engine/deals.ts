// How each kind of game begins.

import { dealOfDay } from '@kings-corner/bots/daily';
import { randomId } from '@kings-corner/client';
import { type GameKind, newCode } from '@kings-corner/protocol';
import { dealtRoom } from '@kings-corner/room';
import { type Game, range, resolveRules, startGame } from '@kings-corner/rules';
import {
  type GameRecord,
  type ReplayedRound,
  recordGame,
  recordRound,
} from '@kings-corner/rules/records';
import { parseChallenge } from '../../challenge/link.ts';
import { today } from '../../daily/dates.ts';
import {
  isStreakAtStake,
  nextAttempt,
  noteAttempt,
  PAST_MIDNIGHT_MS,
  savedDays,
} from '../../daily/days.ts';
import { type OpenKind, type Seat, savedPace } from '../choices.ts';
import { lessonGame } from '../lesson.ts';
import { wasAskedFor } from '../summaries.ts';
import { withResultNoted } from './finish.ts';
import { changeGame, readGame, type SavedGame } from './saved-games.ts';
import { random } from './services.ts';
import { isPerson, lastSetup, ownSeat, withName } from './setup.ts';

const KEY_LENGTH = 24;

interface Start {
  readonly seats: readonly Seat[];
  readonly game: Game;
  /** Those of its game that came before. */
  readonly rounds?: readonly GameRecord[];
  readonly challenge?: string;
  readonly botSeed?: number;
  readonly daily?: SavedGame['daily'];
}

function asChosen(kind: OpenKind): Start {
  const { seats, teams, rules } = lastSetup(kind);
  const players = seats.length;
  const isOwn = (seat: Seat): boolean => kind === 'computer' && isPerson(seat);
  return {
    seats: seats.map((seat, index) => (isOwn(seat) ? ownSeat() : withName(seat, index))),
    game: startGame(resolveRules(rules, players), { players, teams }, random),
  };
}

function ofDay(date: string): Start {
  const daily = nextAttempt(date);
  return { seats: [ownSeat(), { level: 'normal' }], game: dealOfDay(date), daily };
}

/** A past day that was chosen is dealt again. Any other gives way to the new day's. */
function dateAfter(last: SavedGame | null): string {
  return last?.daily?.utcOffset === null ? last.daily.date : today();
}

function againstHard(game: Game, own: number, rounds: readonly GameRecord[]): Start {
  const seatAt = (seat: number): Seat => (seat === own ? ownSeat() : { level: 'hard' });
  return { seats: range(game.seating.players).map(seatAt), game, rounds };
}

function challenged(link: string): Start | null {
  const challenge = parseChallenge(link);
  if (!challenge) return null;
  const { levels, game, botSeed } = challenge;
  const seats = levels.map((level) => (level ? { level } : ownSeat()));
  return { seats, game, botSeed, challenge: link };
}

function onceMore({ room, rounds, opening }: SavedGame): Start {
  const own = room.seats.findIndex(({ kind }) => kind === 'member');
  return againstHard(opening, own, room.match?.game.round.ending ? rounds.slice(0, -1) : rounds);
}

/** Null for a second try at a position or a challenge, when there was no first. */
function startOf(kind: GameKind, last: SavedGame | null, date?: string): Start | null {
  if (kind === 'today') return ofDay(date ?? dateAfter(last));
  if (kind === 'lesson') return { seats: [ownSeat(), { level: 'normal' }], game: lessonGame() };
  if (kind === 'again') return last && onceMore(last);
  if (kind === 'challenge') return last?.challenge ? challenged(last.challenge) : null;
  return asChosen(kind);
}

function savedFrom({
  seats,
  game,
  daily = null,
  rounds = [],
  challenge,
  botSeed,
}: Start): SavedGame {
  const players = seats.map((seat) =>
    isPerson(seat) ? { ...seat, key: randomId(KEY_LENGTH) } : seat,
  );
  const room = dealtRoom(newCode(random), { players, game }, Date.now(), random);
  const settings = { ...room.settings, pace: savedPace.read() };
  const match = room.match && { ...room.match, botSeed: botSeed ?? room.match.botSeed };
  return {
    room: { ...room, settings, match },
    rounds,
    botSeeds: {},
    opening: game,
    daily,
    challenge,
  };
}

/** Deals in place of the last game, if `mayReplace` allows it. Gives the game that there is then. */
export async function deal(
  kind: GameKind,
  mayReplace = (_last: SavedGame) => true,
  date?: string,
): Promise<SavedGame | null> {
  const dealt = await changeGame(kind, (found) => {
    const last = found && withResultNoted(kind, found);
    const start = (!last || mayReplace(last)) && startOf(kind, last, date);
    if (start) return savedFrom(start);
    return last === found ? null : last;
  });
  if (dealt?.daily) noteAttempt(dealt.daily);
  return dealt ?? readGame(kind);
}

/** Plays on from any position of a round, in that seat, with Hard in the others. */
export async function dealFrom(
  game: Game,
  seat: number,
  earlier: readonly ReplayedRound[],
): Promise<void> {
  // The totals come from these, so the review and the download need them too.
  const rounds = earlier.map((one) =>
    recordGame(one.game, one.players, [recordRound(one.game.round)], one.computers),
  );
  await changeGame('again', () => savedFrom(againstHard(game, seat, rounds)));
}

/** Gives the link of the challenge that there is then: one under way stays, unless `isSure`. */
export async function acceptChallenge(
  link: string,
  { isSure = false } = {},
): Promise<string | undefined> {
  const dealt = await changeGame('challenge', (last) => {
    const isKept = last?.challenge === link || (last?.rounds.length === 0 && !isSure);
    const start = !isKept && challenged(link);
    return start ? savedFrom(start) : null;
  });
  return (dealt ?? (await readGame('challenge')))?.challenge;
}

/** Whether to deal a new game in place of this one. */
function isSpent(kind: GameKind, { room, daily }: SavedGame, isAskedFor: boolean): boolean {
  if (!daily) return isAskedFor && (kind === 'lesson' || Boolean(room.match?.game.winners));
  if (isStreakAtStake(daily, savedDays.read())) return false;
  // A reload keeps another day's deal in play, but a link that is opened later gives today's.
  return daily.date !== today() && (isAskedFor || Date.now() - room.usedAt > PAST_MIDNIGHT_MS);
}

export function gameToShow(kind: GameKind): Promise<SavedGame | null> {
  const isAskedFor = wasAskedFor(kind);
  return deal(kind, (last) => isSpent(kind, last, isAskedFor), today());
}

/** Gives the date of the deal that there is then: another day's that is under way stays, unless `isSure`. */
export async function dealDay(date: string, { isSure = false } = {}): Promise<string | undefined> {
  const isOver = (last: SavedGame): boolean =>
    Boolean(last.room.match?.game.winners) || isSpent('today', last, false);
  const mayReplace = (last: SavedGame): boolean =>
    isOver(last) || (isSure && last.daily?.date !== date);
  return (await deal('today', mayReplace, date))?.daily?.date;
}
