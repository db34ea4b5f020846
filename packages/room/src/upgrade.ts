// A room of stored format 2, as one of format 3. A released step is never edited.
import { DAY_MS } from '@kings-corner/protocol';
import { participantSchema } from '@kings-corner/protocol/schemas';
import { sum } from '@kings-corner/rules';
import * as z from 'zod/mini';
import { type Change, change, type Entry } from './decision.ts';
import { withFormerPruned } from './former.ts';
import { countedPlayers } from './holders.ts';
import { type Room, type SeatHolder, withMatch } from './room.ts';
import { roomSchema } from './schema.ts';
import { freshTally } from './told.ts';

/** Format 2 noted who finished each round, and not its turns. A seat takes about this many. */
const TURNS_A_ROUND = 5;
/** After this, format 2 gave a claim on the owner all her powers. */
const CLAIM_WAIT_MS = 30 * DAY_MS;

const name = z.nullable(z.string());
const member = z.looseObject({
  id: z.string(),
  key: z.string(),
  name: z.string(),
  played: z.int(),
  won: z.int(),
  timeOuts: z.int(),
});
const finisher = z.extend(participantSchema, {
  madeFor: z.string(),
  cardsLeft: z.nullable(z.int()),
});
const match2 = z.looseObject({
  game: z.looseObject({
    round: z.looseObject({ turns: z.array(z.unknown()), ending: z.unknown() }),
  }),
  madeFor: z.array(z.string()),
  finishers: z.array(z.array(finisher)),
  marks: z.array(z.looseObject({ name: z.string() })),
  lastRoundBy: name,
});
const room2 = z.looseObject({
  usedAt: z.number(),
  owner: name,
  members: z.array(member),
  former: z.array(member),
  seats: z.array(z.looseObject({ kind: z.string(), id: z.string(), name: z.optional(z.string()) })),
  settings: z.looseObject({ locked: z.boolean() }),
  claim: z.nullable(z.looseObject({})),
  displacements: z.array(
    z.looseObject({ member: z.string(), owner: name, at: z.number(), agreedBy: name }),
  ),
  admitted: z.array(z.string()),
  announcements: z.array(
    z.looseObject({
      number: z.int(),
      deed: z.string(),
      by: z.nullable(z.looseObject({ id: z.string() })),
      about: name,
    }),
  ),
  clearedChat: z.array(z.object({ member: z.string(), through: z.int() })),
  chatCount: z.int(),
  match: z.nullable(match2),
});

type Room2 = z.output<typeof room2>;
type Finisher = z.output<typeof finisher>;

/** Format 2 has only names in some places. One that now belongs to nobody, or to several, has no id. */
function idOf(text: string | null | undefined, { members, former, seats }: Room2): string | null {
  const named = [...members, ...former, ...seats.filter(({ kind }) => kind === 'bot')];
  const [found, other] = named.filter((one) => one.name === text);
  return found && !other ? found.id : null;
}

function labelOf(text: string | null, room: Room2): { id: string | null; name: string } | null {
  return text === null ? null : { id: idOf(text, room), name: text };
}

/** One about someone who has no id goes, since Forget me could not find it. So does such a mark. */
function announcementsFrom2(room: Room2): object[] {
  return room.announcements
    .map((one) => ({ ...one, subject: idOf(one.about, room), isByGuest: false }))
    .filter(({ about, subject }) => about === null || subject !== null);
}

function holdersOf(held: readonly Finisher[], { members, former }: Room2): SeatHolder[] {
  return held
    .filter((one) => one === held.findLast(({ id }) => id === one.id))
    .map(({ madeFor: _, ...one }) => {
      const own = held.filter(({ id }) => id === one.id);
      const counts = own.flatMap(({ cardsLeft }) => cardsLeft ?? []);
      const key = [...members, ...former].find(({ id }) => id === one.id)?.key ?? null;
      const turns = own.length * TURNS_A_ROUND;
      return { ...one, key, turns, rounds: counts.length, cardsLeft: sum(counts) };
    });
}

function matchFrom2(match: z.output<typeof match2>, room: Room2): object {
  const { turns, ending } = match.game.round;
  const everyone = match.finishers.flat();
  const seatOf = (madeFor: string): SeatHolder[] =>
    holdersOf(
      everyone.filter((one) => one.madeFor === madeFor),
      room,
    );
  const allSeats = [...new Set(everyone.map(({ madeFor }) => madeFor))];
  return {
    ...match,
    holders: match.madeFor.map(seatOf),
    closedSeats: allSeats.filter((seat) => !match.madeFor.includes(seat)).map(seatOf),
    turnsCounted: ending ? turns.length : 0,
    playedBy: (ending && match.finishers.at(-1)) ?? null,
    countsFor: null,
    neglectedSince: {},
    marks: match.marks
      .map((mark) => ({ ...mark, id: idOf(mark.name, room) }))
      .filter(({ id }) => id !== null),
    lastRoundBy: labelOf(match.lastRoundBy, room),
  };
}

/** Format 2 does not say who was removed, so at a locked room no claim brings a former member back. */
function displacementsFrom2(room: Room2): object[] {
  const claimable = room.settings.locked ? room.members : [...room.members, ...room.former];
  return room.displacements.flatMap((was, index) => {
    const claimed = claimable.find(({ id }) => id === was.member);
    if (!claimed) return [];
    return {
      ...was,
      played: claimed.played,
      won: claimed.won,
      chatCount: room.chatCount,
      ownerUnconfirmed: isOwnerUnconfirmed(room, room.displacements.slice(0, index)),
      agreedBy: labelOf(was.agreedBy, room),
    };
  });
}

function isOwnerUnconfirmed({ owner, usedAt }: Room2, claims: Room2['displacements']): boolean {
  return claims.some(
    (was) => was.member === owner && was.owner === owner && usedAt - was.at < CLAIM_WAIT_MS,
  );
}

function withCountedPlayers(room: Room): Room {
  if (!room.match?.playedBy) return room;
  const countsFor = countedPlayers(room).map((holder) => participantSchema.parse(holder));
  return withMatch(room, { countsFor });
}

/** Only its last few announcements tell who left from who was removed. The rest come back as guests. */
function hasLeftFreely(id: string, { announcements }: Room2): boolean {
  return announcements.some(({ deed, by }) => deed === 'leave' && by?.id === id);
}

/** Keeps the room's version. Throws if `stored` is no room of format 2. */
export function roomFromFormat2(stored: unknown): Change {
  const old = room2.parse(stored);
  const regular = { regularSince: 0, chatAfter: 0, invite: null, links: 0, sharesWith: [] };
  const tallyOf = ({ timeOuts }: { timeOuts: number }) => freshTally(old.announcements, timeOuts);
  const room: Room = roomSchema.parse({
    ...old,
    ownerUnconfirmed: isOwnerUnconfirmed(old, old.displacements),
    members: old.members.map((one) => ({ ...one, ...regular, ...tallyOf(one) })),
    former: old.former.map((one) => ({
      ...one,
      ...regular,
      ...tallyOf(one),
      regularSince: hasLeftFreely(one.id, old) ? 0 : null,
    })),
    seats: old.seats.map((seat) => ({
      ...seat,
      was: seat.kind === 'gone' ? idOf(seat.name, old) : null,
    })),
    settings: { ...old.settings, helpMe: true },
    lockedBy: null,
    gameNight: null,
    helping: null,
    claim: old.claim && { ...old.claim, kin: [] },
    displacements: displacementsFrom2(old),
    retiredKey: null,
    admitted: old.admitted.map((key) => ({ key, by: null, chatAfter: null })),
    announcements: announcementsFrom2(old),
    chatClearedThrough: 0,
    seasons: [1],
    clearedChat: old.clearedChat.map((cleared) => ({ ...cleared, after: 0 })),
    match: old.match && matchFrom2(old.match, old),
  });
  return change(
    withFormerPruned(withCountedPlayers(room)),
    ...room.former.map((one): Entry => ({ kind: 'former', member: one })),
    ...room.clearedChat.map((cleared): Entry => ({ kind: 'chatCleared', ...cleared })),
  );
}
