// What a room tells members who are not looking. A notice stays in the room until it has been
// sent, so a crash can repeat one but never lose it.
import { DAY_MS, MINUTE_MS } from '@kings-corner/protocol';
import { type Change, change, type Moment } from './decision.ts';
import { isPresent, memberById, memberOnTurn, seatById, seatedMembers } from './members.ts';
import { isRegular } from './ranks.ts';
import type { Member, Notice, Room } from './room.ts';

/** Someone who seems to be here may have lost their connection, which takes nearly this long to show. */
const LOOKING_MS = 45_000;
/** One process has this long to send a notice, before another tries. */
const SENDING_MS = MINUTE_MS;
const MOST_TRIES = 6;
const LONGEST_RETRY_MS = DAY_MS;
const ABOUT_A_TURN: readonly Notice['kind'][] = ['turn', 'deadline', 'nudge'];
const ABOUT_GAME_NIGHT = ['soon', 'moved', 'calledOff'] as const;

/** These are sent from a live room too, and to a member who has it open in some forgotten tab. */
export function isAboutGameNight({ kind }: Notice): boolean {
  return ABOUT_GAME_NIGHT.some((one) => one === kind);
}

/** A reminder of another time is dropped. Whoever was yet to hear of a change hears of this one. */
export function withGameNightNotices(
  room: Room,
  members: readonly Member[],
  kind: (typeof ABOUT_GAME_NIGHT)[number],
  now: number,
): Room {
  const untold = room.notices.filter((one) => isAboutGameNight(one) && kind !== 'soon');
  const ids = new Set([...members.map(({ id }) => id), ...untold.map(({ member }) => member)]);
  const added = [...ids].map((member) => ({ member, kind, from: null, at: now, tries: 0 }));
  return { ...room, notices: [...room.notices.filter((one) => !isAboutGameNight(one)), ...added] };
}

function withoutGameNotices(room: Room): Room {
  if (room.notices.every(isAboutGameNight)) return room;
  return { ...room, notices: room.notices.filter(isAboutGameNight) };
}

function hasGameNotice({ notices }: Room, { id }: Member): boolean {
  return notices.some((notice) => notice.member === id && !isAboutGameNight(notice));
}

/** Each replaces any about the game that its member has not yet been sent. */
export function withNotices(
  room: Room,
  members: readonly Member[],
  news: Pick<Notice, 'kind' | 'from'>,
  { now }: Moment,
): Room {
  if (!room.settings.slow) return room;
  const others = room.notices.filter(
    (notice) => isAboutGameNight(notice) || !members.some(({ id }) => id === notice.member),
  );
  const added = members.map(({ id }) => ({
    ...news,
    member: id,
    at: now + LOOKING_MS,
    tries: 0,
  }));
  return { ...room, notices: [...others, ...added] };
}

/** Tells those who could answer a claim or a knock. A stranger's never replaces other news. */
export function withKnockNotices(
  room: Room,
  news: Pick<Notice, 'kind' | 'from'>,
  moment: Moment,
): Room {
  const claimed = news.kind === 'claim' ? room.claim?.member : undefined;
  const isConcerned = (member: Member): boolean =>
    member.id === claimed ||
    member.id === room.owner ||
    (isRegular(member) && seatById(room, member.id) !== null);
  const told = room.members.filter((member) => isConcerned(member) && !hasGameNotice(room, member));
  return withNotices(room, told, news, moment);
}

/** Tells one turn from every other, or is null while no slow game waits for a member. */
function turnAwaited(room: Room): string | null {
  const member = room.settings.slow ? memberOnTurn(room) : undefined;
  if (!member || !room.match) return null;
  const { sheet, round } = room.match.game;
  return [member.id, room.gamesStarted, sheet.length, round.turns.length].join();
}

/** Brings the notices up to date with any change: a turn that passed, or a game that ended. */
export function withNewsOf(before: Room, after: Room, moment: Moment): Room {
  if (!after.settings.slow) return withoutGameNotices(after);
  if (after.match?.game.winners && !before.match?.game.winners) {
    return withNotices(
      withoutGameNotices(after),
      seatedMembers(after),
      { kind: 'over', from: null },
      moment,
    );
  }
  if (turnAwaited(before) === turnAwaited(after)) return after;
  const notices = after.notices.filter(({ kind }) => !ABOUT_A_TURN.includes(kind));
  const member = memberOnTurn(after);
  return withNotices(
    { ...after, notices },
    member ? [member] : [],
    { kind: 'turn', from: null },
    moment,
  );
}

/** A new notice goes as soon as its member is away. If they stay until its time, they have seen. */
function dueAtOf({ member, at, tries }: Notice, room: Room, moment: Moment): number {
  const isFromWrongClock = at > moment.now + LONGEST_RETRY_MS;
  return isFromWrongClock || (tries === 0 && !isPresent(room, member, moment)) ? 0 : at;
}

export function noticesDueAt(room: Room, moment: Moment): number | null {
  const times = room.notices.map((notice) => dueAtOf(notice, room, moment));
  return times.length > 0 ? Math.min(...times) : null;
}

/** Takes on the notices that are due. Of several processes, only the one whose write holds sends. */
export function takeNotices(room: Room, moment: Moment): Change {
  const { now } = moment;
  const isNeeded = (notice: Notice): boolean =>
    notice.tries < MOST_TRIES &&
    memberById(room, notice.member) !== undefined &&
    (notice.kind !== 'soon' || now < (room.gameNight?.at ?? now)) &&
    (isAboutGameNight(notice) || !isPresent(room, notice.member, moment));
  const isDue = (notice: Notice): boolean => dueAtOf(notice, room, moment) <= now;
  const sending = room.notices
    .filter((notice) => isDue(notice) && isNeeded(notice))
    .map((notice) => ({ ...notice, at: now + SENDING_MS, tries: notice.tries + 1 }));
  const later = room.notices.filter((notice) => !isDue(notice));
  return { ...change({ ...room, notices: [...later, ...sending] }), sending };
}

/** Drops a notice that was sent, or puts it off. It may have been replaced meanwhile. */
export function settleNotice(
  room: Room,
  sent: Notice,
  retryMs: number | null,
  now: number,
): Change | 'repeat' {
  const isSent = ({ member, kind, at, tries }: Notice): boolean =>
    member === sent.member && kind === sent.kind && at === sent.at && tries === sent.tries;
  if (!room.notices.some(isSent)) return 'repeat';
  const isRetried = retryMs !== null && retryMs <= LONGEST_RETRY_MS;
  const retry = isRetried ? [{ ...sent, at: now + retryMs }] : [];
  return change({
    ...room,
    notices: [...room.notices.filter((notice) => !isSent(notice)), ...retry],
  });
}
