// All that leaves a room is picked out here. Only public things, such as rules, go whole.
import {
  type ChatMessage,
  type GamePart,
  type NextGame,
  type Player,
  type PlayPart,
  type RoomPart,
  type Member as ShownMember,
  type Snapshot,
  type Standing,
  withoutCleared,
} from '@kings-corner/protocol';
import {
  formatCards,
  formatLayout,
  formatTurn,
  handOf,
  partnerHandsOf,
  resultOf,
  roundNumber,
  turnOf,
  turnsSeen,
} from '@kings-corner/rules';
import { automaticAt, countdownEndsAt, isOwnerNew, openClaim } from './claims.ts';
import { isAsleep } from './deadlines.ts';
import type { Context, Moment } from './decision.ts';
import { timeOutAt } from './due.ts';
import { readyToStart } from './flow.ts';
import { displacementOf, isOwnerToBe, openKnocks } from './lock.ts';
import {
  answerDueAt,
  hostOf,
  isAvailable,
  isIdle,
  isPresent,
  memberByKey,
  participantIn,
  seatById,
} from './members.ts';
import { teamsBySeat } from './partners.ts';
import { endingOf } from './results.ts';
import { type Match, type Member, matchUnderWay, type Room } from './room.ts';
import { askableFrom, neglectedTurn, ownerGraceUntil } from './waiting.ts';

/** A time is sent as a span, because a device's clock may be wrong. */
function until(at: number | null, now: number): number | null {
  return at === null ? null : Math.max(0, at - now);
}

function gamePart(room: Room, match: Match): GamePart {
  const { game } = match;
  const finishers = game.round.ending && match.finishers.at(-1);
  return {
    number: room.gamesStarted,
    rules: game.rules,
    cut: game.cut,
    round: roundNumber(game),
    dealer: game.round.deal.dealer,
    opening: formatLayout(game.round.deal.layout),
    paused: room.paused,
    asleep: room.settings.slow && isAsleep(match),
    sheet: game.sheet,
    roundsMissed: game.roundsMissed,
    result: resultOf(game),
    playedBy: finishers?.map(({ id, name, face, bot }) => ({ id, name, face, bot })) ?? null,
    marks: match.marks,
    lastRoundBy: match.lastRoundBy,
    winners: game.winners,
    ending: game.winners && endingOf(match),
  };
}

function standingsLine({ id, name, face, played, won }: Member): Standing {
  return { id, name, face, played, won };
}

function people(room: Room, moment: Moment): ShownMember[] {
  const { attendance, now } = moment;
  const askable = askableFrom(room, moment);
  const neglected = neglectedTurn(room, moment);
  return room.members.map((member) => {
    const { id } = member;
    const line = room.line.filter(
      (place) => place.id === id || isAvailable(room, place.id, moment),
    );
    const place = line.findIndex((one) => one.id === id);
    const idle = isIdle(member, moment) || (neglected?.id === id && neglected.at <= now);
    return {
      ...standingsLine(member),
      present: attendance.has(member.key),
      waiting: place !== -1,
      placeInLine: place === -1 ? null : place + 1,
      dealtIn: line[place]?.dealtIn === true,
      timeOuts: member.timeOuts,
      askable: until(askable.get(id) ?? null, now) === 0,
      answerWithin: idle ? null : until(answerDueAt(member, moment), now),
      idle,
    };
  });
}

function players(room: Room, moment: Moment): Player[] {
  const teams = teamsBySeat(room);
  return room.seats.map((occupant, seat) => ({
    ...participantIn(room, occupant),
    present: occupant.kind === 'bot' || isPresent(room, occupant.id, moment),
    standIn: occupant.kind === 'member' && occupant.standIn,
    left: occupant.kind === 'gone',
    ready: occupant.kind !== 'member' || room.ready.includes(occupant.id),
    team: teams[seat] ?? seat,
  }));
}

function nextGame(room: Room, moment: Moment): NextGame {
  const { seats, line } = readyToStart(room, moment);
  return {
    seats: seats.map(({ id }) => id),
    sittingOut: line.map(({ id }) => id).filter((id) => isAvailable(room, id, moment)),
  };
}

/** A room's name as it is sent. */
export function namesOf(
  name: Room['name'],
  { nameAfter }: Pick<Context, 'nameAfter'>,
): Pick<RoomPart, 'name' | 'namedAfter'> {
  if (typeof name === 'string') return { name, namedAfter: null };
  return { name: nameAfter(name.after), namedAfter: name.after };
}

type OwnField = 'you' | 'call' | 'claim' | 'displaced' | 'knocks' | 'unseen' | 'ownerToBe';

function sharedFields(room: Room, context: Context): Omit<RoomPart, OwnField> {
  const { name, match } = room;
  const next = matchUnderWay(room) ? null : nextGame(room, context);
  return {
    code: room.code,
    ...namesOf(name, context),
    owner: room.owner,
    host: hostOf(room, context),
    ownerJustLeft: !room.settings.slow && (ownerGraceUntil(room, context) ?? 0) > context.now,
    ownerIsNew: isOwnerNew(room, context.now),
    people: people(room, context),
    formerPeople: room.former.filter(({ played }) => played > 0).map(standingsLine),
    seats: players(room, context),
    players: (next ?? room).seats.length,
    next,
    rules: room.rules,
    ourRules: room.ourRules,
    teams: room.teams,
    rotatePartners: room.rotatePartners,
    settings: room.settings,
    announcements: room.announcements,
    clearedChat: room.clearedChat,
    game: match && gamePart(room, match),
  };
}

function ownFields(room: Room, key: string, moment: Moment): Pick<RoomPart, OwnField> {
  const { now } = moment;
  const member = memberByKey(room, key);
  const you = member?.id ?? null;
  const claim = openClaim(room, moment);
  const taken = displacementOf(room, key, now);
  return {
    you,
    call: you && room.call,
    ownerToBe: isOwnerToBe(room, key, now),
    unseen: member?.unseen ?? [],
    claim: claim && {
      id: claim.id,
      member: claim.member,
      yours: claim.key === key,
      sign: you || claim.key === key ? claim.sign : null,
      remaining: until(countdownEndsAt(room, moment), now),
      automaticIn: until(automaticAt(room, moment), now),
    },
    displaced: taken
      ? {
          member: taken.member,
          name: taken.name,
          at: new Date(taken.at).toISOString(),
          agreedBy: taken.agreedBy,
        }
      : null,
    knocks: you ? openKnocks(room, moment).map(({ id, name, sign }) => ({ id, name, sign })) : [],
  };
}

/** Works out once what all viewers share, and returns the builder of each one's room part. */
export function roomParts(room: Room, context: Context): (key: string) => RoomPart {
  const shared = sharedFields(room, context);
  return (key) => ({ ...shared, ...ownFields(room, key, context) });
}

/** The same for the play part. */
function playParts(
  room: Room,
  { game, last }: Match,
  logFrom: number,
  moment: Moment,
): (key: string) => PlayPart {
  const remaining = until(timeOutAt(room, moment), moment.now);
  const piles = formatLayout(game.round.layout);
  const handSizes = game.round.hands.map((hand) => hand.length);
  const logFor = (seat: number | null): string[] => turnsSeen(game, seat, logFrom).map(formatTurn);
  const hasDraws = game.round.turns.slice(logFrom).some(({ drawn }) => drawn.length > 0);
  const commonLog = hasDraws ? null : logFor(null);
  return (key) => {
    const seat = seatById(room, memberByKey(room, key)?.id);
    const partnerHands = partnerHandsOf(game, seat).map((partner) => ({
      seat: partner.seat,
      hand: formatCards(partner.hand),
    }));
    return {
      last,
      turn: turnOf(game),
      piles,
      hand: formatCards(handOf(game, seat)),
      ...(partnerHands.length > 0 && { partnerHands }),
      handSizes,
      stock: game.round.stock.length,
      totals: game.totals,
      pot: game.pot,
      remaining,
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
  const said = withoutCleared(chat, room.clearedChat);
  return (key) => ({
    version,
    room: roomFor?.(key),
    play: playFor?.(key),
    chat: said.length > 0 ? said : undefined,
  });
}
