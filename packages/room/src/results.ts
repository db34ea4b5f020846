// History belongs to whoever played it: each round notes who sat where, and results come from that.
import type { Credit, GameEnding, GameResult } from '@kings-corner/protocol';
import { type Game, isLimitReached, itemAt, MAX_ROUNDS, sum, teamOf } from '@kings-corner/rules';
import { recordGame, recordRound } from '@kings-corner/rules/records';
import { type Change, change, type Entry, type Handler } from './decision.ts';
import { participantIn, withMember } from './members.ts';
import { withPairingsCounted } from './partners.ts';
import { type Finisher, type Match, type Member, matchOf, type Room, withMatch } from './room.ts';

const UNSEEN_KEPT = 5;

/** Why a game with winners ended. */
export function endingOf({ game, lastRoundBy }: Match): GameEnding {
  const { rules, totals, sheet } = game;
  if (isLimitReached(rules, totals)) return rules.scoring === 'chips' ? 'chips' : 'target';
  return lastRoundBy !== null && sheet.length < MAX_ROUNDS ? 'lastRound' : 'rounds';
}

/** The seat that someone held in most rounds, and of equals the latest. */
function mainSeat(held: readonly Finisher[]): string {
  const times = ({ madeFor }: Finisher): number =>
    held.filter((one) => one.madeFor === madeFor).length;
  return held.reduce((best, one) => (times(one) >= times(best) ? one : best)).madeFor;
}

/** A game counts for whoever held a seat for half of its rounds, or finished in one made for them. */
function creditsOf({ game, finishers, madeFor }: Match): Credit[] {
  const everyone = finishers.flat();
  return [...new Set(everyone.map(({ id }) => id))].flatMap((id) => {
    const held = everyone.filter((one) => one.id === id);
    const isOwnFinish = itemAt(finishers, -1).some((one) => one.id === id && one.madeFor === id);
    if (held.length * 2 < finishers.length && !isOwnFinish) return [];
    const seat = madeFor.indexOf(isOwnFinish ? id : mainSeat(held));
    const team = seat === -1 ? null : teamOf(game.seating, seat);
    const { name, face, bot } = itemAt(held, -1);
    const counts = held.flatMap(({ cardsLeft }) => cardsLeft ?? []);
    const won = team !== null && (game.winners ?? []).includes(team);
    return { id, name, face, bot, team, won, rounds: counts.length, cardsLeft: sum(counts) };
  });
}

function teamResults(game: Game, names: readonly string[]): GameResult['teams'] {
  return game.totals.map((total, team) => ({
    names: names.filter((_, seat) => teamOf(game.seating, seat) === team),
    total,
    won: game.winners?.includes(team) ?? false,
  }));
}

function gameResultOf(room: Room, now: number): GameResult {
  const { game } = matchOf(room);
  const names = room.seats.map((seat) => participantIn(room, seat).name);
  return {
    number: room.gamesStarted,
    endedAt: new Date(now).toISOString(),
    scoring: game.rules.scoring,
    teams: teamResults(game, names),
    rounds: game.sheet.length,
  };
}

export function abandonedResult(room: Room, by: Member, now: number): Entry {
  const result: GameResult = { ...gameResultOf(room, now), ending: 'abandoned', endedBy: by.name };
  return { kind: 'result', result, keys: {} };
}

function finishGame(room: Room, round: Entry, now: number): Change {
  const match = matchOf(room);
  const players = creditsOf(match);
  const creditOf = ({ id }: Member): Credit | undefined => players.find((one) => one.id === id);
  const withCredit = (member: Member): Member => {
    const credit = creditOf(member);
    if (!credit) return member;
    return { ...member, played: member.played + 1, won: member.won + Number(credit.won) };
  };
  const ending = endingOf(match);
  const endedBy = ending === 'lastRound' ? (match.lastRoundBy ?? undefined) : undefined;
  const result = { ...gameResultOf(room, now), ending, endedBy, players };
  const credited = [...room.members, ...room.former].filter(creditOf);
  const keys = Object.fromEntries(credited.map(({ id, key }) => [id, key]));
  const ranked = {
    ...room,
    members: room.members.map(withCredit),
    former: room.former.map(withCredit),
  };
  return change(withPairingsCounted(ranked), round, { kind: 'result', result, keys });
}

/** For a room whose round has just ended. */
export function finishRound(room: Room, now: number): Change {
  const { game, madeFor, finishers } = matchOf(room);
  const seated = room.seats.map(
    (occupant, seat): Finisher => ({
      ...participantIn(room, occupant),
      madeFor: itemAt(madeFor, seat),
      cardsLeft: itemAt(game.round.hands, seat).length,
    }),
  );
  const ended = {
    game: room.gamesStarted,
    round: game.sheet.length,
    endedGame: game.winners !== null,
  };
  const members = room.members.map((member) => {
    if (!seated.some(({ id }) => id === member.id)) return member;
    const unseen = room.settings.slow ? [...member.unseen, ended].slice(-UNSEEN_KEPT) : [];
    return { ...member, hasPlayed: true, unseen };
  });
  const noted = withMatch({ ...room, members, ready: [] }, { finishers: [...finishers, seated] });
  const names = seated.map(({ name }) => name);
  const endedAt = new Date(now).toISOString();
  const record = { ...recordGame(game, names, [recordRound(game.round)]), endedAt };
  const round: Entry = { kind: 'round', game: room.gamesStarted, record };
  return game.winners ? finishGame(noted, round, now) : change(noted, round);
}

/** The sender has been shown this round's result, and so needs none before it either. */
export const seen: Handler<'seen'> = (room, { game, round }, member) => {
  const unseen = member.unseen.filter(
    (one) => one.game > game || (one.game === game && one.round > round),
  );
  if (unseen.length === member.unseen.length) return 'repeat';
  const notices = room.notices.filter((one) => one.member !== member.id || one.kind !== 'over');
  return change(withMember({ ...room, notices }, member.id, { unseen }));
};
