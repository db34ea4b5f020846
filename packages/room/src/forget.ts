// Forget me, in one room: the scores stay, and the name becomes an anonymous label.
import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import { andThen, type Change, change, type Entry, quietMoment } from './decision.ts';
import { isOfOwner, undoClaim } from './displacements.ts';
import { withRecalled } from './former.ts';
import { withHolders } from './holders.ts';
import { memberByKey } from './members.ts';
import { afterLeaving, withoutWaysIn } from './removal.ts';
import { type Member, type Room, withMatch } from './room.ts';
import { withMessagesDeleted } from './talk.ts';

/** The id of a room's first member. */
const CREATOR = 'm1';
const ANONYMOUS = { name: FORGOTTEN_NAME, face: null };

/** Whether a name is to go. Where old data has no id, the name alone has to decide. */
type IsTheirs = (id: string | null, name: string | null) => boolean;

function withoutNames(room: Room, isTheirs: IsTheirs): Room {
  const label = <Named extends { id: string | null; name: string }>(one: Named): Named =>
    isTheirs(one.id, one.name) ? { ...one, name: FORGOTTEN_NAME } : one;
  const player = <Named extends Pick<Member, 'id' | 'name' | 'face'>>(one: Named): Named =>
    isTheirs(one.id, one.name) ? { ...one, ...ANONYMOUS } : one;
  const { name, match } = room;
  const isNamedAfter = typeof name !== 'string' && isTheirs(CREATOR, name.after);
  const scrubbed = withHolders(room, player);
  return withMatch(
    {
      ...scrubbed,
      name: isNamedAfter ? { after: FORGOTTEN_NAME } : name,
      seats: room.seats.map((seat) =>
        seat.kind === 'gone' && isTheirs(seat.was, seat.name)
          ? { ...seat, name: FORGOTTEN_NAME }
          : seat,
      ),
      announcements: room.announcements.map((one) => ({
        ...one,
        by: one.by && label(one.by),
        ...(one.about !== null && isTheirs(one.subject, one.about) && { about: FORGOTTEN_NAME }),
      })),
      displacements: room.displacements.map((was) => ({
        ...was,
        agreedBy: was.agreedBy && label(was.agreedBy),
      })),
      notices: room.notices.filter(({ from }) => !isTheirs(null, from)),
    },
    {
      marks: match?.marks.map(label) ?? [],
      playedBy: match?.playedBy?.map(player) ?? null,
      countsFor: match?.countsFor?.map(player) ?? null,
      lastRoundBy: match?.lastRoundBy ? label(match.lastRoundBy) : null,
    },
  );
}

/** A claimant's Forget me must not erase the member, whom the displaced key may yet take back. */
function withClaimGivenUp(room: Room, key: string, now: number): Change | null {
  const held = [...room.members, ...room.former].find(
    (one) => one.key === key && room.displacements.some(({ member }) => member === one.id),
  );
  const taken = room.displacements.findLast(({ member }) => member === held?.id);
  if (!held || !taken) return null;
  const isClaimants: IsTheirs = (id, name) =>
    id === held.id && name === held.name && name !== taken.name;
  const back = undoClaim(room, taken, quietMoment(now));
  const undone = withoutNames(back.room, isClaimants);
  return andThen({ ...back, room: undone }, (next) =>
    withMessagesDeleted(next, held.id, taken.chatCount),
  );
}

/** A displaced key's member is someone else's now, so only what the key said as that member goes. */
function withoutDisplacements(room: Room, key: string): Change {
  const shut = withoutWaysIn(room, key);
  // With nobody left who could confirm or undo it, a claim on the owner stands.
  const ownerUnconfirmed = room.ownerUnconfirmed && shut.displacements.some(isOfOwner);
  const own = room.displacements.filter((was) => was.key === key);
  return own.reduce(
    (done, was) => {
      const earlier = room.displacements.slice(0, room.displacements.indexOf(was));
      const after = earlier.findLast(({ member }) => member === was.member)?.chatCount ?? 0;
      return andThen(done, (next) => withMessagesDeleted(next, was.member, after, was.chatCount));
    },
    change({ ...shut, ownerUnconfirmed }),
  );
}

/** Every member that the key is or was becomes an anonymous former member. */
function withoutMembers(room: Room, key: string): Change {
  const member = memberByKey(room, key);
  const left = member ? afterLeaving(room, member) : room;
  const theirs = left.former.filter((one) => one.key === key);
  const ids = theirs.map(({ id }) => id);
  const isTheirs: IsTheirs = (id, name) =>
    id === null ? theirs.some((one) => one.name === name) : id === key || ids.includes(id);
  const scrubbed = withHolders(withoutNames(left, isTheirs), (one) =>
    one.key === key ? { ...one, ...ANONYMOUS, key: null } : one,
  );
  // No secret hashes to such a key, so nobody returns as them.
  const former = left.former.map((one) =>
    one.key === key
      ? { ...one, ...ANONYMOUS, key: `forgotten ${one.id}`, regularSince: null }
      : one,
  );
  const displacements = scrubbed.displacements.map((was) =>
    was.double && ids.includes(was.double) ? { ...was, double: null } : was,
  );
  const silenced = ids.reduce((next, id) => withMessagesDeleted(next, id).room, scrubbed);
  const entries = ids.map((id): Entry => ({ kind: 'forgotten', member: id }));
  return change({ ...silenced, former, displacements }, ...entries);
}

/** `former` is the key's row in the store, if it has one. */
export function withoutPerson(room: Room, key: string, former: Member | null, now: number): Change {
  return [withClaimGivenUp, withoutDisplacements, withoutMembers].reduce(
    (done, step) => andThen(done, (next) => step(next, key, now)),
    change(withRecalled(room, former)),
  );
}
