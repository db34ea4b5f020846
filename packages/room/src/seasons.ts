// A season is a run of games, known by the number of its first.
import { LIMITS } from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler } from './decision.ts';
import { matchUnderWay } from './room.ts';

/** A game under way counts for the new season. One in which no game has ended is new already. */
export const newSeason: Handler<'newSeason'> = (room, _intent, by, { now }) => {
  const firstGame = room.gamesStarted + (matchUnderWay(room) ? 0 : 1);
  if (firstGame === room.seasons.at(-1)) return 'repeat';
  if (room.seasons.length >= LIMITS.seasons) return 'too-many-seasons';
  const seasons = [...room.seasons, firstGame];
  return change(withAnnouncement({ ...room, seasons }, 'newSeason', { by }, now));
};
