export { COMPUTERS } from './computers.ts';
export { deadlineOf } from './deadlines.ts';
export { dealtRoom } from './dealt-room.ts';
export type { Attendance, Entry } from './decision.ts';
export { dueAt } from './due.ts';
export { MOST_VIEWERS } from './live/audience.ts';
export type { Reply } from './live/live-room.ts';
export { localTransport } from './live/local-transport.ts';
export {
  type Presence,
  type RoomStore,
  type Services,
  type SharedAttendance,
  SINGLE_PROCESS,
  type Thinker,
  type WriteOutcome,
} from './live/ports.ts';
export { Rooms } from './live/rooms.ts';
export { type Gate, Session } from './live/session.ts';
export { Uptime } from './live/uptime.ts';
export { membershipOf } from './lock.ts';
export { memberOnTurn, participantIn } from './members.ts';
export { OWNER_LINK_DAYS, unlockedByOperator, withOwnerLink } from './operator.ts';
export { type Notice, newRoom, phaseOf, type Room, roomSchema } from './room.ts';
export { PLAY_FIELDS } from './versions.ts';
export { namesOf } from './views.ts';
