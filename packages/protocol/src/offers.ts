// Which controls a page shows: what is permitted, less what would do a person no good.
import type { Asked, GuardedName } from './permissions/checks.ts';
import { whyRefused } from './permissions/index.ts';
import { isSeated, isUnderWay, memberWith, phaseOf, playerWith } from './roles.ts';
import type { RoomPart } from './snapshots.ts';

const POINTLESS: { [Name in GuardedName]?: (room: RoomPart, intent: Asked<Name>) => boolean } = {
  // The computer plays only while a member does, so the last one's leaving would stop the game.
  unseat: (room, { player }) =>
    isUnderWay(room) &&
    isSeated(room, player) &&
    !room.seats.some(({ id, bot, present }) => !bot && present && id !== player),
  standIn: (room, { member }) => playerWith(room, member)?.standIn === true,
  nudge: (room, { member }) =>
    member === room.you || !(room.settings.slow || playerWith(room, member)?.present),
  sit: (room, { bot }) =>
    isSeated(room, room.you) ||
    (bot !== undefined && memberWith(room, room.you)?.wantsSeat === bot),
  // It would choose partners, and so stop their changing with each game.
  swap: (room, { players = [] }) =>
    room.teams > 0 &&
    room.rotatePartners &&
    players.length > 0 &&
    players.every((id) => isSeated(room, id)),
  stillThere: (room, { member }) => !memberWith(room, member)?.askable,
  helpMe(room, { member }) {
    const { present, sharesWith = [] } = memberWith(room, member) ?? {};
    return !present || sharesWith.some((other) => other === room.you);
  },
  handOver: (room, { member }) => member === room.you,
  claim: (room) => isSeated(room, room.you) || room.claim?.yours === false,
  dealIn: (room, { member }) => memberWith(room, member)?.dealtIn === true,
  ready: (room) => phaseOf(room) === 'playing',
  deal: (room) => phaseOf(room) === 'playing',
  lastRound: ({ game }) => game !== null && game.rules.rounds === game.sheet.length + 1,
  vouch: (room, { member }) => memberWith(room, member)?.rank === 'regular',
  askChat: (room) => room.chatAfter !== null || room.knocks.length > 0,
};

/** Whether a page should offer its viewer this. */
export function isOffered<Name extends GuardedName>(
  room: RoomPart,
  name: Name,
  intent: Asked<Name> = {},
): boolean {
  return !(whyRefused(room, name, intent) || POINTLESS[name]?.(room, intent));
}
