// Who may do what. A room asks before it acts, and a page asks before it offers a control.
import { MAX_PLAYERS } from '@kings-corner/rules';
import type { RoomRefusal } from './answers.ts';
import type { Parsed, RoomIntentName } from './intents.ts';
import {
  isHost,
  isRegular,
  isSeated,
  isUnderWay,
  memberWith,
  nextRoundProblem,
  phaseOf,
  playerWith,
} from './roles.ts';
import type { RoomPart } from './snapshots.ts';

/** A move is judged by the rules of the game, and every other intent here. */
export type GuardedName = Exclude<RoomIntentName, 'move'>;

/** A page gives only the fields that it knows before the person has chosen. */
export type Asked<Name extends GuardedName> = Partial<Parsed<Name>>;
type Verdict = RoomRefusal | null;

function unless(holds: unknown, code: RoomRefusal): Verdict {
  return holds ? null : code;
}

const asMember = (room: RoomPart): Verdict => unless(room.you, 'not-a-member');
const asPlayer = (room: RoomPart): Verdict =>
  asMember(room) ?? unless(isSeated(room, room.you), 'not-seated');
const asRegular = (room: RoomPart): Verdict =>
  asMember(room) ?? unless(isRegular(room), 'not-a-regular');
const asHost = (room: RoomPart): Verdict => asMember(room) ?? unless(isHost(room), 'not-host');
const asOwner = (room: RoomPart): Verdict =>
  asMember(room) ??
  unless(room.you === room.owner, 'not-owner') ??
  unless(!room.ownerUnconfirmed, 'owner-unconfirmed');
/** With no host present, any player may keep their game going. */
const toKeepGoing = (room: RoomPart): Verdict =>
  isSeated(room, room.you) && !memberWith(room, room.host)?.present ? null : asHost(room);

const inLobby = (room: RoomPart): Verdict => unless(!room.game, 'game-in-play');
const inGame = (room: RoomPart): Verdict => unless(isUnderWay(room), 'no-game');

const aMember = (room: RoomPart, member: string | undefined): Verdict =>
  unless(memberWith(room, member), 'no-such-player');
const aBot = (room: RoomPart, bot: string): Verdict =>
  unless(playerWith(room, bot)?.bot, 'no-such-player');
const away = (room: RoomPart, member: string | undefined): Verdict =>
  unless(!memberWith(room, member)?.present, 'not-away');
const allSeated = (room: RoomPart, ids: readonly string[]): Verdict =>
  unless(
    ids.every((id) => isSeated(room, id)),
    'no-such-player',
  );

function isOwnInvite(room: RoomPart, member: string | undefined): boolean {
  return room.you !== null && memberWith(room, member)?.invitedBy === room.you;
}

function whyNotRemove(room: RoomPart, member: string | undefined): Verdict {
  // An owner who leaves hands the table on, which an unconfirmed one may not.
  if (member === room.you) return member === room.owner ? asOwner(room) : null;
  if (isOwnInvite(room, member)) return null;
  return (
    asHost(room) ??
    aMember(room, member) ??
    (memberWith(room, member)?.rank === 'guest' ? null : asOwner(room))
  );
}

const PERMISSIONS: { [Name in GuardedName]: (room: RoomPart, intent: Asked<Name>) => Verdict } = {
  // Whoever sees a locked room was let in, or was displaced and may only take their member back.
  join: (room) =>
    unless(room.you || room.ownerToBe || !room.settings.locked || !room.displaced, 'locked'),
  here: asMember,
  seen: asMember,
  chat: asMember,
  nudge: (room, { member }) => asPlayer(room) ?? aMember(room, member),
  ready: (room) => asPlayer(room) ?? inGame(room),

  claim(room, { member }) {
    const isAskedAlready = room.claim?.yours && room.claim.member === member;
    return isAskedAlready ? null : (aMember(room, member) ?? away(room, member));
  },
  /** The member and the one who asked may also say no. */
  answerClaim(room, { claim: id, agree }) {
    const { claim } = room;
    if (!claim || claim.id !== id) return 'no-such-claim';
    if (agree) return unless(claim.mayAnswer, 'not-host') ?? away(room, claim.member);
    return unless(claim.mayAnswer || claim.yours || claim.member === room.you, 'not-host');
  },
  reclaim: (room) => unless(room.displaced, 'not-displaced'),
  confirmClaim: ({ displaced }) =>
    unless(displaced, 'not-displaced') ?? unless(displaced?.confirmable, 'no-such-claim'),
  askChat: () => null,
  answerKnock: (room, { knock }) =>
    asRegular(room) ??
    unless(
      room.knocks.some(({ id }) => id === knock),
      'no-such-knock',
    ),
  invite: asHost,
  vouch: (room, { member }) => asRegular(room) ?? aMember(room, member),
  seatLink: (room, { member }) =>
    asMember(room) ??
    unless(
      member === undefined || member === room.you || isOwnInvite(room, member),
      'no-such-player',
    ),
  endLinks: (room, { member }) =>
    (member === room.you ? null : asOwner(room)) ?? aMember(room, member),
  stillThere(room, { member }) {
    const asked = memberWith(room, member);
    const isAwaited = asked && (asked.askable || asked.answerWithin !== null || asked.idle);
    const mayAsk = isUnderWay(room) ? asPlayer(room) : asRegular(room);
    return (
      mayAsk ?? aMember(room, member) ?? unless(isAwaited && member !== room.you, 'not-awaited')
    );
  },
  /** Where there can be no new seat, the newcomer gets a computer's. */
  dealIn(room, { member }) {
    const { waiting = false, dealtIn = false } = memberWith(room, member) ?? {};
    const bots = room.seats.filter(({ bot }) => bot).length;
    const hasPlace = dealtIn || bots > room.people.filter((one) => one.dealtIn).length;
    const problem = hasPlace ? null : nextRoundProblem(room, null, 1);
    return (
      asHost(room) ??
      inGame(room) ??
      unless(waiting, 'no-such-player') ??
      (problem === 'player-count' ? 'table-full' : problem)
    );
  },
  /** Whoever made an unused invite has its link, and would own the table. */
  handOver: (room, { member }) =>
    asOwner(room) ?? unless(memberWith(room, member)?.invitedBy === null, 'no-such-player'),
  delete: asOwner,
  clearChat: asOwner,
  remove: (room, { member, lock, clearChat }) =>
    whyNotRemove(room, member) ??
    (lock ? asHost(room) : null) ??
    (clearChat ? asOwner(room) : null),

  sit(room, { bot }) {
    if (bot === undefined || isSeated(room, room.you)) return asMember(room);
    return asMember(room) ?? aBot(room, bot);
  },
  answerSeat: (room, { member }) =>
    asHost(room) ?? unless(memberWith(room, member)?.wantsSeat, 'no-such-player'),
  unseat(room, { player }) {
    if (player === room.you) return null;
    return asHost(room) ?? inLobby(room) ?? unless(isSeated(room, player), 'no-such-player');
  },
  standIn: (room, { member }) =>
    asPlayer(room) ??
    inGame(room) ??
    aMember(room, playerWith(room, member)?.id) ??
    unless(
      memberWith(room, member)?.idle || !(room.settings.slow || away(room, member)),
      'not-away',
    ),
  /** One of the two may be waiting for a seat, and the other then waits instead. */
  swap(room, { players = [] }) {
    const seated = players.filter((id) => !memberWith(room, id)?.waiting);
    const hasSeat = players.length === 0 || seated.length > 0;
    return (
      asHost(room) ?? inLobby(room) ?? unless(hasSeat, 'no-such-player') ?? allSeated(room, seated)
    );
  },
  partners(room, { teams, draw }) {
    if (!teams && !draw) return asHost(room);
    const isEven = room.teams > 0 && (teams?.length ?? room.teams) === room.teams;
    return (
      asHost(room) ??
      inLobby(room) ??
      unless(isEven, 'uneven-teams') ??
      allSeated(room, teams?.flat() ?? [])
    );
  },
  bot(room, { bot }) {
    if (bot !== undefined) return asHost(room) ?? aBot(room, bot);
    return asHost(room) ?? inLobby(room) ?? unless(room.seats.length < MAX_PLAYERS, 'table-full');
  },

  configure(room, { rules, teams = room.teams, name, ourRules, call, locked }) {
    const changesGame = rules !== undefined || teams !== room.teams;
    const liftsLock = locked === false && room.settings.locked && room.lockedBy !== room.you;
    const isForOwner = liftsLock || [name, ourRules, call].some((field) => field !== undefined);
    return (
      asHost(room) ?? (isForOwner ? asOwner(room) : null) ?? (changesGame ? inLobby(room) : null)
    );
  },
  start(room) {
    // At a slow table the host may not look in for days.
    const isOwnRematch =
      room.settings.slow && phaseOf(room) === 'over' && isRegular(room) && isSeated(room, room.you);
    return (isOwnRematch ? null : asHost(room)) ?? unless(!isUnderWay(room), 'game-in-play');
  },
  deal: (room) => toKeepGoing(room) ?? inGame(room),
  pause: (room, { paused = !room.game?.paused }) =>
    (paused ? asHost(room) : toKeepGoing(room)) ?? inGame(room),
  lastRound: (room) => asHost(room) ?? inGame(room),
  lobby: asHost,
};

/** Why the viewer of `room` may not ask this now, or null if they may. */
export function whyRefused<Name extends GuardedName>(
  room: RoomPart,
  name: Name,
  intent: Asked<Name>,
): Verdict {
  return PERMISSIONS[name](room, intent);
}
