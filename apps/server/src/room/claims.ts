import type { Parsed } from '@kings-corner/protocol';
import { type Context, change, type Handler } from './decision.ts';
import { withoutMember } from './membership.ts';
import {
  hostOf,
  isPresent,
  memberById,
  memberByKey,
  openClaim,
  seatById,
  withMember,
} from './people.ts';
import { type Claim, type Room, withTable } from './room.ts';
import { afterTakeOver, knowsAnotherHand, rememberHand } from './seats.ts';

export const claim: Handler<Parsed<'claim'>> = (room, { member }, key, { attendance }) => {
  const { table } = room;
  if (table.claim?.key === key && table.claim.member === member) return 'repeat';
  if (!memberById(table, member)) return 'no-such-player';
  if (isPresent(table, member, attendance)) return 'not-away';
  if (knowsAnotherHand(room, key, seatById(table, member))) return 'held-a-hand';
  if (openClaim(table, attendance)) return 'claim-pending';
  const id = table.lastId + 1;
  return change(withTable(room, { lastId: id, claim: { id, member, key, agreedAt: null } }));
};

/** Only the host may agree. The host, the seat's owner and the one who asked may each say no. */
export const answerClaim: Handler<Parsed<'answerClaim'>> = (room, answer, key, context) => {
  const { table } = room;
  const pending = openClaim(table, context.attendance);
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

/** Someone who joined afresh before asking for their old place is one person, not two. */
function withoutDouble(room: Room, { member, key }: Claim): Room {
  const { table } = room;
  const double = memberByKey(table, key);
  if (!double) return room;
  const owner = table.owner === double.id ? member : table.owner;
  return withoutMember(withTable(room, { owner }), double.id);
}

/** Ends the countdown. The old secret stops working, unless its owner has come back. */
export function settleClaim(room: Room, settled: Claim, { attendance, now }: Context): Room {
  const { member, key } = settled;
  const closed = withTable(room, { claim: null });
  const seat = seatById(room.table, member);
  if (isPresent(room.table, member, attendance) || knowsAnotherHand(room, key, seat)) return closed;
  const single = withoutDouble(closed, settled);
  const table = withMember(rememberHand(single.table, member), member, { key });
  return afterTakeOver(withTable(single, table), seat, now);
}
