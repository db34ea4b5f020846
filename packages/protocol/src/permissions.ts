// Who may do what. A room asks before it acts, and a page asks before it offers a control.
import { lineUpProblem, MAX_PLAYERS } from '@kings-corner/rules';
import type { RoomRefusal } from './answers.ts';
import type { Parsed, RoomIntentName } from './intents.ts';
import type { Member, Player, RoomPart } from './snapshots.ts';

export type Phase = 'lobby' | 'playing' | 'betweenRounds' | 'over';

function phaseOf({ game }: Pick<RoomPart, 'game'>): Phase {
  if (!game) return 'lobby';
  if (game.winners) return 'over';
  return game.result ? 'betweenRounds' : 'playing';
}

/** Whether a game has started and has no winner yet. */
export function isUnderWay({ game }: Pick<RoomPart, 'game'>): boolean {
  return game !== null && !game.winners;
}

export function isHost({ host, you }: RoomPart): boolean {
  return you !== null && host === you;
}

export function isSeated(room: RoomPart, id: string | null | undefined): boolean {
  return playerWith(room, id) !== undefined;
}

function playerWith({ seats }: RoomPart, id: string | null | undefined): Player | undefined {
  return seats.find((player) => player.id === id);
}

function memberWith({ people }: RoomPart, id: string | undefined): Member | undefined {
  return people.find((member) => member.id === id);
}

/** A move is judged by the rules of the game, and every other intent here. */
type GuardedName = Exclude<RoomIntentName, 'move'>;

/** A page gives only the fields that it knows before the person has chosen. */
type Asked<Name extends GuardedName> = Partial<Parsed<Name>>;
type Verdict = RoomRefusal | null;

function unless(holds: unknown, code: RoomRefusal): Verdict {
  return holds ? null : code;
}

const asMember = (room: RoomPart): Verdict => unless(room.you, 'not-a-member');
const asPlayer = (room: RoomPart): Verdict =>
  asMember(room) ?? unless(isSeated(room, room.you), 'not-seated');
const asHost = (room: RoomPart): Verdict => asMember(room) ?? unless(isHost(room), 'not-host');
const asOwner = (room: RoomPart): Verdict =>
  asMember(room) ??
  unless(room.you === room.owner, 'not-owner') ??
  unless(!room.ownerIsNew, 'claimed-lately');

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

/** Why the next round could not be dealt with these changes, on top of those already agreed. */
function nextRoundProblem(room: RoomPart, leaver: string | undefined, newcomers: number): Verdict {
  const { game, seats, teams, people } = room;
  if (!game) return 'no-game';
  const leaving = seats.flatMap(({ id, left }, seat) => (left || id === leaver ? seat : []));
  const joining = people.filter(({ dealtIn }) => dealtIn).length;
  const seating = { players: seats.length, teams };
  // Whoever has been dealt in may yet go, so a seat cannot close on the strength of them.
  const change = { leaving, joining: newcomers && joining + newcomers };
  const problem = lineUpProblem({ rules: game.rules, seating }, change);
  return problem === 'partners-keep-seats' ? 'uneven-teams' : problem;
}

const closable = (room: RoomPart, player: string | undefined, closeSeat = false): Verdict =>
  closeSeat && isUnderWay(room) && isSeated(room, player)
    ? (unless(phaseOf(room) === 'betweenRounds', 'round-in-play') ??
      nextRoundProblem(room, player, 0))
    : null;

const PERMISSIONS: { [Name in GuardedName]: (room: RoomPart, intent: Asked<Name>) => Verdict } = {
  // A lock keeps people from seeing a room. Whoever sees it was let in, or has a member to take back.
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
  /** Only the host may agree. The member and the one who asked may also say no. */
  answerClaim(room, { claim: id, agree }) {
    const { claim } = room;
    if (!claim || claim.id !== id) return 'no-such-claim';
    // In a slow room the host may not look in for days, so any other player answers.
    const mayAnswer = room.settings.slow
      ? !claim.yours && (isHost(room) || isSeated(room, room.you))
      : isHost(room);
    if (agree) return unless(mayAnswer, 'not-host') ?? away(room, claim.member);
    return unless(mayAnswer || claim.yours || claim.member === room.you, 'not-host');
  },
  reclaim: (room) => unless(room.displaced, 'not-displaced'),
  answerKnock: (room, { knock }) =>
    asMember(room) ??
    unless(
      room.knocks.some(({ id }) => id === knock),
      'no-such-knock',
    ),
  stillThere(room, { member }) {
    const asked = memberWith(room, member);
    const isAwaited = asked && (asked.askable || asked.answerWithin !== null || asked.idle);
    const mayAsk = isUnderWay(room) ? asPlayer(room) : asMember(room);
    return (
      mayAsk ?? aMember(room, member) ?? unless(isAwaited && member !== room.you, 'not-awaited')
    );
  },
  /** Where there can be no new seat, the newcomer gets a computer's. */
  dealIn(room, { member }) {
    const { waiting = false, dealtIn = false } = memberWith(room, member) ?? {};
    const bots = room.seats.filter(({ bot }) => bot).length;
    const hasPlace = dealtIn || bots > room.people.filter((one) => one.dealtIn).length;
    const problem = hasPlace ? null : nextRoundProblem(room, undefined, 1);
    return (
      asHost(room) ??
      inGame(room) ??
      unless(waiting, 'no-such-player') ??
      (problem === 'player-count' ? 'table-full' : problem)
    );
  },
  handOver: (room, { member }) => asOwner(room) ?? aMember(room, member),
  delete: asOwner,
  /** Anyone may leave. The host may remove anyone else but the owner. */
  remove(room, { member, lock, closeSeat }) {
    const seat = closable(room, member, closeSeat);
    if (member === room.you) return (lock ? asHost(room) : null) ?? seat;
    return (
      asHost(room) ?? unless(member !== room.owner, 'not-host') ?? aMember(room, member) ?? seat
    );
  },

  sit(room, { bot }) {
    if (bot === undefined || isSeated(room, room.you)) return asMember(room);
    return asMember(room) ?? aBot(room, bot);
  },
  unseat(room, { player, closeSeat }) {
    if (player === room.you) return closable(room, player, closeSeat);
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

  configure(room, { rules, teams = room.teams }) {
    const changesGame = rules !== undefined || teams !== room.teams;
    return asHost(room) ?? (changesGame ? inLobby(room) : null);
  },
  start: (room) => asHost(room) ?? unless(!isUnderWay(room), 'game-in-play'),
  deal: (room) => asHost(room) ?? inGame(room),
  pause: (room) => asHost(room) ?? inGame(room),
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

/** What a room accepts from a program, but which would do a person no good. */
const POINTLESS: { [Name in GuardedName]?: (room: RoomPart, intent: Asked<Name>) => boolean } = {
  // The computer plays only while a member does, so the last one's leaving would stop the game.
  unseat: (room, { player }) =>
    isUnderWay(room) &&
    isSeated(room, player) &&
    !room.seats.some(({ id, bot, present }) => !bot && present && id !== player),
  standIn: (room, { member }) => playerWith(room, member)?.standIn === true,
  nudge: (room, { member }) =>
    member === room.you || !(room.settings.slow || playerWith(room, member)?.present),
  sit: (room) => isSeated(room, room.you),
  // It would choose partners, and so stop their changing with each game.
  swap: (room, { players = [] }) =>
    room.teams > 0 &&
    room.rotatePartners &&
    players.length > 0 &&
    players.every((id) => isSeated(room, id)),
  stillThere: (room, { member }) => !memberWith(room, member)?.askable,
  handOver: (room, { member }) => member === room.you,
  claim: (room) => isSeated(room, room.you) || room.claim?.yours === false,
  dealIn: (room, { member }) => memberWith(room, member)?.dealtIn === true,
  ready: (room) => phaseOf(room) === 'playing',
  deal: (room) => phaseOf(room) === 'playing',
  lastRound: ({ game }) => game !== null && game.rules.rounds === game.sheet.length + 1,
};

/** The powers that can wait a minute, in case the owner comes straight back. */
const OWNER_FIRST: readonly GuardedName[] = [
  'remove',
  'unseat',
  'swap',
  'partners',
  'bot',
  'configure',
  'lastRound',
  'lobby',
];

/** Whether the viewer of `room` may ask this only because they are the host. */
export function needsHost<Name extends GuardedName>(
  room: RoomPart,
  name: Name,
  intent: Asked<Name>,
): boolean {
  return whyRefused({ ...room, host: null }, name, intent) === 'not-host';
}

/** Whether a page should offer its viewer this. */
export function isOffered<Name extends GuardedName>(
  room: RoomPart,
  name: Name,
  intent: Asked<Name> = {},
): boolean {
  if (whyRefused(room, name, intent) || POINTLESS[name]?.(room, intent)) return false;
  return !(room.ownerJustLeft && OWNER_FIRST.includes(name) && needsHost(room, name, intent));
}
