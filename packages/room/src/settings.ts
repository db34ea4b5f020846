import { type Parsed, playsOurRules } from '@kings-corner/protocol';
import type { HouseRules } from '@kings-corner/rules';
import { change, type Handler } from './decision.ts';
import { withLock } from './lock.ts';
import { withPartnersSeated } from './partners.ts';
import { hasOwnChanges, type Room, withFreshClock } from './room.ts';

/**
 * "Our rules" are the first house rules that a room makes, and follow the changes made to them.
 * Trying another preset leaves them be, and only `ourRules` replaces them.
 */
function ourRulesAfter(room: Room, { rules, ourRules }: Parsed<'configure'>): HouseRules | null {
  if (ourRules) return ourRules;
  if (!rules || !hasOwnChanges(rules)) return room.ourRules;
  const isEdit = !room.ourRules || (rules.preset === room.rules.preset && playsOurRules(room));
  return isEdit ? rules : room.ourRules;
}

export const configure: Handler<'configure'> = (room, intent, _host, { now }) => {
  const was = room.settings;
  const { name = room.name, rules = room.rules, teams = room.teams, call = room.call } = intent;
  const { help = was.help, timer = was.timer, pace = was.pace, locked = was.locked } = intent;
  const ourRules = ourRulesAfter(room, intent);
  const settings = { ...was, help, timer, pace };
  const changed = withLock({ ...room, name, rules, ourRules, teams, call, settings }, locked);
  const next = withPartnersSeated(changed);
  return change(timer === was.timer ? next : withFreshClock(next, now));
};
