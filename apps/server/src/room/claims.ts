import type { Parsed } from '@kings-corner/protocol';
import { type Attendance, change, type Handler } from './decision.ts';
import { withoutMember } from './membership.ts';
import { hostOf, isPresent, memberById, memberByKey, seatById, withMember } from './people.ts';
import { type Claim, type Room, withTable } from './room.ts';

/** Whether this key has seen a hand of the round in play, other than the claimed one. */
function holdsAHand({ table, match }: Room, key: string): boolean {
  const member = memberByKey(table, key);
  if (!member || !match || match.game.round.ending) return false;
  return (
    seatById(table, member.id) !== null || table.vacated.some((was) => was.member === member.id)
  );
}

export const claim: Handler<Parsed<'claim'>> = (room, { member }, key, { attendance }) => {
  const { table } = room;
  if (table.claim?.key === key && table.claim.member === member) return 'repeat';
  if (!memberById(table, member)) return 'no-such-player';
  if (isPresent(table, member, attendance)) return 'not-away';
  if (holdsAHand(room, key)) return 'held-a-hand';
  if (table.claim && attendance.has(table.claim.key)) return 'claim-pending';
  const id = table.lastId + 1;
  return change(withTable(room, { lastId: id, claim: { id, member, key, agreedAt: null } }));
};

/** Only the host may agree. The host, the seat's owner and the one who asked may each say no. */
export const answerClaim: Handler<Parsed<'answerClaim'>> = (room, answer, key, context) => {
  const { table } = room;
  const { claim: pending } = table;
  if (pending?.id !== answer.claim) return 'no-such-claim';
  const by = memberByKey(table, key)?.id;
  const isHost = by === hostOf(room, context.attendance);
  if (!answer.agree) {
    const mayCancel = isHost || by === pending.member || key === pending.key;
    return mayCancel ? change(withTable(room, { claim: null })) : 'not-host';
  }
  if (!isHost) return 'not-host';
  if (isPresent(table, pending.member, context.attendance)) return 'not-away';
  if (pending.agreedAt !== null) return 'repeat';
  return change(withTable(room, { claim: { ...pending, agreedAt: context.now } }));
};

/** Ends the countdown. The old secret stops working, unless its owner has come back. */
export function settleClaim(room: Room, { member, key }: Claim, attendance: Attendance): Room {
  const closed = withTable(room, { claim: null });
  if (isPresent(room.table, member, attendance) || holdsAHand(room, key)) return closed;
  const double = memberByKey(room.table, key);
  const single = double ? withoutMember(closed, double.id) : closed;
  return withTable(single, withMember(single.table, member, { key }));
}
