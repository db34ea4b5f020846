// What each viewer is shown of a room's people, options and scores. It is picked out field by field,
// and only public things, such as rules, go whole.
import type {
  GamePart,
  Player,
  RoomPart,
  Member as ShownMember,
  Standing,
} from '@kings-corner/protocol';
import { NOTHING_MISSED } from '@kings-corner/protocol';
import { formatLayout, resultOf, roundNumber } from '@kings-corner/rules';
import { countdownEndsAt, judgesOf, openClaim } from './claims.ts';
import { isAsleep } from './deadlines.ts';
import type { Moment } from './decision.ts';
import { displacementOf, isConfirmable } from './displacements.ts';
import { shownFormer } from './former.ts';
import { gameNightPart } from './game-night.ts';
import { helpingPart } from './help.ts';
import { isOwnerToBe, openKnocks } from './lock.ts';
import {
  answerDueAt,
  isAvailable,
  isIdle,
  isPresent,
  memberByKey,
  participantIn,
  seatById,
} from './members.ts';
import { canClose, dealInProblem, dealtIn } from './next-round.ts';
import { nextGame, onJoining } from './outlook.ts';
import { teamsBySeat } from './partners.ts';
import { hostOf, isRegular, isRegularPresent } from './ranks.ts';
import { endingOf } from './results.ts';
import { type Match, type Member, matchUnderWay, type Room } from './room.ts';
import { chatAfterFor } from './talk.ts';
import { missedOf } from './told.ts';
import { askableFrom, neglectedTurn } from './waiting.ts';

/** A time is sent as a span, because a device's clock may be wrong. */
export function until(at: number | null, now: number): number | null {
  return at === null ? null : Math.max(0, at - now);
}

function gamePart(room: Room, match: Match): GamePart {
  const { game } = match;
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
    playedBy: match.playedBy,
    countsFor: match.countsFor,
    marks: match.marks.map(({ turn, move, by, name, bot }) => ({ turn, move, by, name, bot })),
    colors: match.colors,
    lastRoundBy: match.lastRoundBy?.name ?? null,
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
  const newcomers = dealtIn(room);
  return room.members.map((member) => {
    const { id } = member;
    const line = room.line.filter(
      (place) => place.id === id || isAvailable(room, place.id, moment),
    );
    const place = line.findIndex((one) => one.id === id);
    const bot = line[place]?.bot;
    const idle = isIdle(member, moment) || (neglected?.id === id && neglected.at <= now);
    return {
      ...standingsLine(member),
      rank: isRegular(member) ? 'regular' : 'guest',
      invitedBy: member.invite?.by ?? null,
      sharesWith: member.sharesWith,
      wantsSeat: bot && seatById(room, bot) !== null ? bot : null,
      present: attendance.has(member.key),
      waiting: place !== -1,
      placeInLine: place === -1 ? null : place + 1,
      dealtIn: newcomers.includes(id),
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
    closable: canClose(room, seat),
    ready: occupant.kind !== 'member' || room.ready.includes(occupant.id),
    team: teams[seat] ?? seat,
  }));
}

/** A room's name as it is sent. */
export function tableNameOf(name: Room['name']): Pick<RoomPart, 'name' | 'namedAfter'> {
  if (typeof name === 'string') return { name, namedAfter: null };
  return { name: null, namedAfter: name.after };
}

type OwnField =
  | 'you'
  | 'call'
  | 'gameNight'
  | 'claim'
  | 'displaced'
  | 'knocks'
  | 'unseen'
  | 'missed'
  | 'told'
  | 'watched'
  | 'ownerToBe'
  | 'onJoining'
  | 'chatAfter'
  | 'prefers';

function sharedFields(room: Room, moment: Moment): Omit<RoomPart, OwnField> {
  const { name, match } = room;
  const next = matchUnderWay(room) ? null : nextGame(room, moment);
  return {
    code: room.code,
    ...tableNameOf(name),
    owner: room.owner,
    host: hostOf(room, moment),
    ownerUnconfirmed: room.ownerUnconfirmed,
    people: people(room, moment),
    formerPeople: shownFormer(room).map(standingsLine),
    seats: players(room, moment),
    players: (next ?? room).seats.length,
    next,
    dealInProblem: dealInProblem(room),
    rules: room.rules,
    ourRules: room.ourRules,
    teams: room.teams,
    rotatePartners: room.rotatePartners,
    settings: room.settings,
    lockedBy: room.lockedBy,
    helping: helpingPart(room),
    announcements: room.announcements.map(({ number, at, deed, by, about }) => ({
      number,
      at,
      deed,
      by,
      about,
    })),
    clearedChat: room.clearedChat,
    season: room.seasons.length,
    game: match && gamePart(room, match),
  };
}

function claimPart(room: Room, key: string, moment: Moment): RoomPart['claim'] {
  const claim = openClaim(room, moment);
  if (!claim) return null;
  const judges = judgesOf(room, claim, moment);
  const yours = claim.key === key;
  return {
    id: claim.id,
    member: claim.member,
    yours,
    sign: yours || memberByKey(room, key) ? claim.sign : null,
    remaining: until(countdownEndsAt(room, moment), moment.now),
    mayAnswer: judges.some((judge) => judge.key === key),
    answerable: judges.length > 0,
  };
}

function displacedPart(room: Room, key: string, now: number): RoomPart['displaced'] {
  const taken = displacementOf(room, key, now);
  if (!taken) return null;
  return {
    member: taken.member,
    name: taken.name,
    at: new Date(taken.at).toISOString(),
    agreedBy: taken.agreedBy?.name ?? null,
    confirmable: isConfirmable(room, taken),
  };
}

function ownFields(room: Room, key: string, moment: Moment): Pick<RoomPart, OwnField> {
  const member = memberByKey(room, key);
  const isTrusted = member !== undefined && isRegular(member);
  const knocks = openKnocks(room, moment).filter((knock) => isTrusted || knock.key === key);
  return {
    you: member?.id ?? null,
    call: isTrusted || (member && isRegularPresent(room, moment)) ? room.call : null,
    gameNight: member ? gameNightPart(room) : null,
    chatAfter: chatAfterFor(room, key),
    ownerToBe: isOwnerToBe(room, key, moment.now),
    onJoining: member ? null : onJoining(room, key, moment),
    prefers: member?.prefers ?? null,
    unseen: member && room.settings.slow ? member.unseen : [],
    missed: member ? missedOf(room, member) : NOTHING_MISSED,
    told: member?.told ?? NOTHING_MISSED,
    watched: member?.watched ?? null,
    claim: claimPart(room, key, moment),
    displaced: displacedPart(room, key, moment.now),
    knocks: knocks.map(({ id, name, sign }) => ({ id, name, sign })),
  };
}

/** Works out once what all viewers share, and returns the builder of each one's room part. */
export function roomParts(room: Room, moment: Moment): (key: string) => RoomPart {
  const shared = sharedFields(room, moment);
  return (key) => ({ ...shared, ...ownFields(room, key, moment) });
}
