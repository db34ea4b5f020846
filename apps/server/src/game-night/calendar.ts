// The next game as an iCalendar file. Calendars get shared, so it has no seat link, call link or answers.
import { createHash } from 'node:crypto';
import type { Language } from '@kings-corner/messages';
import { GAME_NIGHT_MS, PATHS } from '@kings-corner/protocol';
import type { GameNight, Room } from '@kings-corner/room';
import ical, { type ICalEventData, ICalEventRepeatingFreq, ICalEventStatus } from 'ical-generator';
import { Temporal } from 'temporal-polyfill';
import { tzlib_get_ical_block } from 'timezones-ical-library';
import { tableName } from '../push/message.ts';

/** A zone's VTIMEZONE, and the name that it has there: Asia/Calcutta's is Asia/Kolkata. */
function definitionOf(zone: string): { name: string; block: string | null } {
  const { timeZoneId } = Temporal.Now.zonedDateTimeISO(zone);
  const [block = null, id] = tzlib_get_ical_block(timeZoneId);
  return { name: id?.replace('TZID=', '') ?? timeZoneId, block };
}

function once({ at, isOff }: GameNight): ICalEventData {
  const status = isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED;
  return { start: new Date(at), end: new Date(at + GAME_NIGHT_MS), status };
}

/** By the host's wall clock, which a calendar then follows through daylight saving. */
function weekly({ wallTime, isOff }: GameNight, timezone: string): ICalEventData {
  const next = Temporal.PlainDateTime.from(wallTime).add({ weeks: isOff ? 1 : 0 });
  // A series that began at a skipped time would be an hour late for good, so it begins a week before.
  const isSkipped = !next.toZonedDateTime(timezone).toPlainDateTime().equals(next);
  const start = next.subtract({ weeks: isSkipped ? 1 : 0 }).toZonedDateTime(timezone);
  return {
    start,
    end: start.add({ milliseconds: GAME_NIGHT_MS }),
    timezone,
    repeating: { freq: ICalEventRepeatingFreq.WEEKLY, ...(isSkipped && { exclude: [start] }) },
    status: ICalEventStatus.CONFIRMED,
  };
}

interface Reader {
  readonly language: Language;
  /** The address of the home page. */
  readonly base: URL;
  readonly now: number;
}

/** A calendar updates the event that has the same UID and a lower SEQUENCE. */
export function calendarFile(
  room: Room,
  night: GameNight,
  { language, base, now }: Reader,
): string {
  const zone = definitionOf(night.zone);
  const url = new URL(PATHS.room(room.code), base).href;
  const calendar = ical({
    prodId: { company: 'Kings Corner', product: 'Kings Corner' },
    timezone: { name: null, generator: () => zone.block },
  });
  calendar.createEvent({
    ...(night.weekly ? weekly(night, zone.name) : once(night)),
    id: createHash('sha256').update(`${room.code} ${night.series}`).digest('hex').slice(0, 32),
    sequence: night.revision,
    stamp: new Date(now),
    summary: language.t('gameNight.event', { name: tableName(room, language) }),
    // Not every calendar shows the URL.
    description: url,
    url,
  });
  return `${calendar.toString()}\r\n`;
}
