export { COMPUTERS } from './computers.ts';
export { deadlineOf } from './deadlines.ts';
export { dealtRoom } from './dealt-room.ts';
export type { Attendance, Change, Entry, Holder, Ticket } from './decision.ts';
export { dueAt } from './due.ts';
export { withoutPerson } from './forget.ts';
export { gameNightPart, rsvp } from './game-night.ts';
export { MOST_VIEWERS } from './live/audience.ts';
export type { Reply } from './live/live-room.ts';
export { localTransport } from './live/local-transport.ts';
export {
  NO_TIME_ZONES,
  type Presence,
  type RoomStore,
  type Services,
  type SharedAttendance,
  SINGLE_PROCESS,
  type Thinker,
  type TimeZones,
  type WriteOutcome,
} from './live/ports.ts';
export { Rooms } from './live/rooms.ts';
export { type Credentials, type Gate, Session } from './live/session.ts';
export { untilSaved } from './live/until-saved.ts';
export { Uptime } from './live/uptime.ts';
export { membershipOf } from './lock.ts';
export { memberByKey, memberOnTurn, participantIn } from './members.ts';
export { isAboutGameNight } from './notices.ts';
export { OWNER_LINK_DAYS, unlockedByOperator, withOwnerLink } from './operator.ts';
export { finalResult } from './results.ts';
export {
  type GameNight,
  isEmptyRoom,
  type Member as FormerMember,
  type Notice,
  newRoom,
  phaseOf,
  type Room,
} from './room.ts';
export { tableNameOf } from './room-part.ts';
export { memberSchema as formerMemberSchema, roomSchema } from './schema.ts';
export { amended, PLAY_FIELDS } from './versions.ts';
