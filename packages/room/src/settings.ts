import { withAnnouncement } from './announcements.ts';
import { change, type Handler } from './decision.ts';
import { withLock } from './lock.ts';
import { withPartnersSeated } from './partners.ts';
import { type Room, withFreshClock, withMatch } from './room.ts';
import { memberSeat } from './seats.ts';
import { withResultKept } from './told.ts';

/** Whoever was away at a live table is not missing from a slow one, and a pause is not needed. */
function withSlowPace(room: Room): Room {
  const seats = room.seats.map((seat) => (seat.kind === 'member' ? memberSeat(seat.id) : seat));
  const members = room.members.map((member) => ({ ...member, askedAt: null }));
  const resumed = { ...room, seats, members, paused: false };
  // The next deal no longer waits for those who have yet to see the result.
  const kept = withResultKept(resumed, ({ id }) => !room.ready.includes(id));
  return withMatch(kept, { plan: [], missed: 0, neglectedSince: {} });
}

export const configure: Handler<'configure'> = (room, intent, by, { now }) => {
  const was = room.settings;
  const { name = room.name, rules = room.rules, teams = room.teams, call = room.call } = intent;
  const { help = was.help, timer = was.timer, pace = was.pace, locked } = intent;
  const { helpMe = was.helpMe, slow = was.slow, deadline = was.deadline } = intent;
  const { ourRules = room.ourRules } = intent;
  const settings = { ...was, help, helpMe, timer, pace, slow, deadline };
  const changed = { ...room, name, rules, ourRules, teams, call, settings };
  const next = withPartnersSeated(locked === undefined ? changed : withLock(changed, locked, by));
  if (slow !== was.slow) {
    const switched = withFreshClock(slow ? withSlowPace(next) : next, now);
    return change(withAnnouncement(switched, slow ? 'slow' : 'live', { by }, now));
  }
  const hasNewLimit = slow ? deadline !== was.deadline : timer !== was.timer;
  return change(hasNewLimit ? withFreshClock(next, now) : next);
};
