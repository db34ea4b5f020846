// Who may take, give or rearrange seats.
import { MAX_PLAYERS } from '@kings-corner/rules';
import { hasSpareBot, isSeated, memberWith, playerWith } from '../roles.ts';
import type { RoomPart } from '../snapshots.ts';
import {
  aMember,
  asHost,
  asMember,
  asPlayer,
  away,
  inGame,
  inLobby,
  type Permissions,
  unless,
  type Verdict,
} from './checks.ts';

const aBot = (room: RoomPart, bot: string): Verdict =>
  unless(playerWith(room, bot)?.bot, 'no-such-player');
const allSeated = (room: RoomPart, ids: readonly string[]): Verdict =>
  unless(
    ids.every((id) => isSeated(room, id)),
    'no-such-player',
  );

export const SEATS = {
  sit(room, { bot }) {
    if (bot === undefined || isSeated(room, room.you)) return asMember(room);
    return asMember(room) ?? aBot(room, bot) ?? unless(hasSpareBot(room, room.you), 'table-full');
  },
  answerSeat: (room, { member }) =>
    asHost(room) ?? unless(memberWith(room, member)?.wantsSeat, 'no-such-player'),
  dealIn(room, { member }) {
    const { waiting = false, dealtIn = false } = memberWith(room, member) ?? {};
    return (
      asHost(room) ??
      inGame(room) ??
      unless(waiting, 'no-such-player') ??
      (dealtIn ? null : room.dealInProblem)
    );
  },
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
} satisfies Partial<Permissions>;
