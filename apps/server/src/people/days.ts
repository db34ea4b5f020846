// The calls about a person's daily deals.
import { hasBegun } from '@kings-corner/protocol';
import { daysOf, mergeDays } from '../store/days.ts';
import type { Handler, OwnVisit, Writing } from './visit.ts';

export const days: Handler<'days'> = async (_request, { db, person }) => ({
  days: await daysOf(db, person),
});

/** A day that is yet to come is passed over, so that it holds up no other. The page keeps it. */
export const addDays: Handler<'addDays', Writing<OwnVisit>> = async (request, visit) => {
  const begun = Object.entries(request.days).filter(([date, day]) =>
    hasBegun(date, day, visit.now),
  );
  await mergeDays(visit.db, visit.person, Object.fromEntries(begun));
  return {};
};
