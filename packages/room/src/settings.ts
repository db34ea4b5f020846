import { type Parsed, playsOurRules } from '@kings-corner/protocol';
import type { HouseRules } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler } from './decision.ts';
import { withLock } from './lock.ts';
import { withPartnersSeated } from './partners.ts';
import { hasOwnersPowers } from './ranks.ts';
import { hasOwnChanges, type Room, withFreshClock, withMatch } from './room.ts';
import { memberSeat } from './seats.ts';

/**
 * "Our rules" are the first house rules that the owner makes, and follow her changes to them.
 * Trying another preset leaves them be, and only `ourRules` replaces them.
 */
function ourRulesAfter(room: Room, { rules, ourRules }: Parsed<'configure'>): HouseRules | null {
  if (ourRules) return ourRules;
  if (!rules || !hasOwnChanges(rules)) return room.ourRules;
  const isEdit = !room.ourRules || (rules.preset === room.rules.preset && playsOurRules(room));
  return isEdit ? rules : room.ourRules;
}

/** Whoever was away at a live table is not missing from a slow one, and a pause is not needed. */
function withSlowPace(room: Room): Room {
  const seats = room.seats.map((seat) => (seat.kind === 'member' ? memberSeat(seat.id) : seat));
  const members = room.members.map((member) => ({ ...member, askedAt: null }));
  return withMatch({ ...room, seats, members, paused: false }, { plan: [], missed: 0 });
}

export const configure: Handler<'configure'> = (room, intent, by, { now }) => {
  const was = room.settings;
  const { name = room.name, rules = room.rules, teams = room.teams, call = room.call } = intent;
  const { help = was.help, timer = was.timer, pace = was.pace, locked } = intent;
  const { helpMe = was.helpMe, slow = was.slow, deadline = was.deadline } = intent;
  const ourRules = hasOwnersPowers(room, by) ? ourRulesAfter(room, intent) : room.ourRules;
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
