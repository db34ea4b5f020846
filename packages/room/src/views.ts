// All that leaves a room is picked out here. Only public things, such as rules, go whole.
import type { ChatMessage, GamePart, PlayPart, RoomPart, Snapshot } from '@kings-corner/protocol';
import {
  formatCards,
  formatLayout,
  formatTurn,
  handOf,
  resultOf,
  roundNumber,
  turnOf,
  turnsSeen,
} from '@kings-corner/rules';
import type { Context } from './decision.ts';
import { gameTask, handOverTask, type Task } from './due.ts';
import { readyToStart } from './flow.ts';
import { hostOf, isPresent, memberByKey, occupantName, openClaim, seatById } from './people.ts';
import { type Match, matchUnderWay, type Room } from './room.ts';

/** Sent as a span, because a device's clock may be wrong. */
function remaining(task: Task | null, now: number): number | null {
  return task && Math.max(0, task.at - now);
}

function gamePart(room: Room, { game }: Match): GamePart {
  return {
    number: room.gamesStarted,
    rules: game.rules,
    cut: game.cut,
    round: roundNumber(game),
    dealer: game.round.deal.dealer,
    opening: formatLayout(game.round.deal.layout),
    paused: room.paused,
    sheet: game.sheet,
    result: resultOf(game),
    winners: game.winners,
  };
}

/** Works out once what all viewers share, and returns the builder of each one's room part. */
export function roomParts(room: Room, context: Context): (key: string) => RoomPart {
  const { attendance, now } = context;
  const { name, match } = room;
  const claim = openClaim(room, attendance);
  const shared = {
    code: room.code,
    name: typeof name === 'string' ? name : context.nameAfter(name.after),
    namedAfter: typeof name === 'string' ? null : name.after,
    owner: room.owner,
    host: hostOf(room, attendance),
    people: room.members.map((member) => ({
      id: member.id,
      name: member.name,
      present: attendance.has(member.key),
      waiting: member.waiting,
      played: member.played,
      won: member.won,
      timeOuts: member.timeOuts,
    })),
    seats: room.seats.map((seat) => ({
      id: seat.id,
      name: occupantName(room, seat),
      bot: seat.kind === 'bot' ? seat.level : null,
      present: seat.kind === 'bot' || isPresent(room, seat.id, attendance),
      standIn: seat.kind === 'member' && seat.standIn,
      ready: seat.kind === 'bot' || room.ready.includes(seat.id),
    })),
    players: (matchUnderWay(room) ? room : readyToStart(room, context)).seats.length,
    rules: room.rules,
    teams: room.teams,
    settings: room.settings,
    game: match && gamePart(room, match),
  };
  return (key) => ({
    ...shared,
    you: memberByKey(room, key)?.id ?? null,
    claim: claim && {
      id: claim.id,
      member: claim.member,
      yours: claim.key === key,
      remaining: remaining(handOverTask(room, attendance), now),
    },
  });
}

/** The same for the play part. */
function playParts(
  room: Room,
  { game, last }: Match,
  logFrom: number,
  { attendance, now }: Context,
): (key: string) => PlayPart {
  const task = room.settings.timer === null ? null : gameTask(room, attendance);
  const piles = formatLayout(game.round.layout);
  const handSizes = game.round.hands.map((hand) => hand.length);
  const logFor = (seat: number | null): string[] => turnsSeen(game, seat, logFrom).map(formatTurn);
  const hasDraws = game.round.turns.slice(logFrom).some(({ drawn }) => drawn.length > 0);
  const commonLog = hasDraws ? null : logFor(null);
  return (key) => {
    const seat = seatById(room, memberByKey(room, key)?.id);
    return {
      last,
      turn: turnOf(game),
      piles,
      hand: formatCards(handOf(game, seat)),
      handSizes,
      stock: game.round.stock.length,
      totals: game.totals,
      pot: game.pot,
      remaining: task?.kind === 'timeOut' ? remaining(task, now) : null,
      logFrom,
      log: commonLog ?? logFor(seat),
    };
  };
}

/** Builds each viewer's snapshot of what is new since `told`. With no `told`, everything is. */
export function snapshotsSince(
  told: Room | null,
  room: Room,
  chat: readonly ChatMessage[],
  context: Context,
): (key: string) => Snapshot {
  const { version, match } = room;
  const earlier = told?.setupVersion === room.setupVersion ? told : null;
  const logFrom = earlier?.match ? earlier.match.game.round.turns.length - 1 : 0;
  const roomFor = earlier ? null : roomParts(room, context);
  const playFor =
    match && match !== earlier?.match ? playParts(room, match, logFrom, context) : null;
  return (key) => ({
    version,
    room: roomFor?.(key),
    play: playFor?.(key),
    chat: chat.length > 0 ? chat : undefined,
  });
}

/** A locked room is shown to its members only. */
export function maySee(room: Room, key: string): boolean {
  return !room.settings.locked || memberByKey(room, key) !== undefined;
}
