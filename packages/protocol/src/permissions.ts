// Who may do what. A room asks before it acts, and a page asks before it offers a control.
import { MAX_PLAYERS } from '@kings-corner/rules';
import type { RoomRefusal } from './answers.ts';
import type { Parsed, RoomIntentName } from './intents.ts';
import type { Player, RoomPart } from './snapshots.ts';

export type Phase = 'lobby' | 'playing' | 'betweenRounds' | 'over';

export function phaseOf({ game }: Pick<RoomPart, 'game'>): Phase {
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

/** A move is judged by the rules of the game, and every other intent here. */
export type GuardedName = Exclude<RoomIntentName, 'move'>;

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

const inLobby = (room: RoomPart): Verdict => unless(!room.game, 'game-in-play');
const inGame = (room: RoomPart): Verdict => unless(isUnderWay(room), 'no-game');

const aMember = ({ people }: RoomPart, member: string | undefined): Verdict =>
  unless(
    people.some(({ id }) => id === member),
    'no-such-player',
  );
const aBot = (room: RoomPart, bot: string): Verdict =>
  unless(playerWith(room, bot)?.bot, 'no-such-player');
const away = ({ people }: RoomPart, member: string | undefined): Verdict =>
  unless(!people.some(({ id, present }) => id === member && present), 'not-away');

const PERMISSIONS: { [Name in GuardedName]: (room: RoomPart, intent: Asked<Name>) => Verdict } = {
  join: (room) => unless(room.you || !room.settings.locked, 'locked'),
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
    if (agree) return unless(isHost(room), 'not-host') ?? away(room, claim.member);
    return unless(isHost(room) || claim.yours || claim.member === room.you, 'not-host');
  },
  /** Anyone may leave. The host may remove anyone else but the owner. */
  remove(room, { member }) {
    if (member === room.you) return null;
    return asHost(room) ?? unless(member !== room.owner, 'not-host') ?? aMember(room, member);
  },

  sit(room, { bot }) {
    if (bot === undefined || isSeated(room, room.you)) return asMember(room);
    return asMember(room) ?? aBot(room, bot);
  },
  unseat(room, { player }) {
    if (player === room.you) return null;
    return asHost(room) ?? inLobby(room) ?? unless(isSeated(room, player), 'no-such-player');
  },
  standIn: (room, { member }) =>
    asPlayer(room) ??
    inGame(room) ??
    aMember(room, playerWith(room, member)?.id) ??
    away(room, member),
  swap: (room, { players }) =>
    asHost(room) ??
    inLobby(room) ??
    unless(players?.every((id) => isSeated(room, id)) ?? true, 'no-such-player'),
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
  // The computer plays only while a person does, so the last person's leaving would stop the game.
  unseat: (room, { player }) =>
    isUnderWay(room) &&
    isSeated(room, player) &&
    !room.seats.some(({ id, bot, present }) => !bot && present && id !== player),
  standIn: (room, { member }) => playerWith(room, member)?.standIn === true,
  nudge: (room, { member }) => member === room.you || !playerWith(room, member)?.present,
  sit: (room) => isSeated(room, room.you),
  claim: (room) => isSeated(room, room.you),
  lastRound: ({ game }) => game !== null && game.rules.rounds === game.sheet.length + 1,
};

/** Whether a page should offer its viewer this. */
export function isOffered<Name extends GuardedName>(
  room: RoomPart,
  name: Name,
  intent: Asked<Name> = {},
): boolean {
  return whyRefused(room, name, intent) === null && !POINTLESS[name]?.(room, intent);
}
