import { parseCode } from '@kings-corner/protocol';
import { rsvp as withRsvp } from '@kings-corner/room';
import type { Handler, Visit } from '../people/visit.ts';
import { seatsOf } from '../store/seats.ts';

/** The home page's answer to the next game. It opens no table, so nobody seems to have arrived. */
export const rsvp: Handler<'rsvp', Visit> = async (request, { db, store, device }) => {
  const code = parseCode(request.code);
  const held = code && device ? await seatsOf(db, device, code) : [];
  if (!code || held.length === 0) return 'not-a-member';
  let refused: 'not-a-member' | 'time-changed' | null = null;
  const outcome = await store.amend(code, (room) => {
    const member = room.members.find(
      ({ id, key }) => id === request.member && held.some((seat) => seat.key === key),
    );
    const decision = member ? withRsvp(room, request, member) : 'not-a-member';
    if (typeof decision !== 'string' || decision === 'repeat') return decision;
    refused = decision;
    return 'repeat';
  });
  return refused ?? (outcome === 'saved' || outcome === 'repeat' ? {} : 'unavailable');
};
