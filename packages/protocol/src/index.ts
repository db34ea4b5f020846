// Schemas have entries of their own, `/intents` and `/schemas`, so that this one brings in no zod.
export {
  type Answer,
  type Extras,
  type Refusal,
  type RefusalCode,
  type RoomRefusal,
  refusal,
} from './answers.ts';
export { formatCode, newCode, routeOf } from './codes.ts';
export type { Day, Days, Finish } from './day-schema.ts';
export { FIRST_DAY, hasBegun, mergeDay, startOfDay } from './days.ts';
export { ANIMALS, distinctFace } from './faces.ts';
export { finalSeats } from './final-seats.ts';
export type { Intent, IntentName, Parsed, RoomIntentName } from './intents.ts';
export {
  BOT_LEVELS,
  type BotLevel,
  DEADLINE_DAYS,
  DEVICE_HEADER,
  DEVICE_LINK,
  FORGOTTEN_NAME,
  INTENT_RATE,
  LIMITS,
  PACES,
  PAGE_HEADER,
  type Pace,
  PERSON_LIMITS,
  PHRASES,
  type Phrase,
  PROTOCOL_VERSION,
  SIGNS,
  type Sign,
} from './limits.ts';
export { parseCode, parseLink, parsePrivatePart } from './links.ts';
export { missedBy, NOTHING_MISSED } from './missed.ts';
export { isOffered } from './offers.ts';
export { whyRefused } from './permissions/index.ts';
export { lastPosition, positionAtTurn } from './positions.ts';
export {
  hasSpareBot,
  isHost,
  isOwner,
  isRegular,
  isSeated,
  isUnderWay,
  memberWith,
  type Phase,
  playerWith,
  wouldSeatClose,
} from './roles.ts';
export {
  applySnapshot,
  type ParsedState,
  type RoomState,
  readableChat,
  seatOf,
  viewFrom,
} from './room-state.ts';
export {
  type GameKind,
  type GameSource,
  isTablePath,
  PATHS,
  parseRoute,
  type Route,
} from './routes.ts';
export type {
  Announcement,
  ChatMessage,
  Credit,
  GameEnding,
  GameNightPart,
  GameResult,
  Missed,
  MissedRound,
  PageConfig,
  Participant,
  PushMessage,
  RoomSettings,
  TurnMark,
} from './schemas.ts';
export type {
  DealInProblem,
  GamePart,
  Member,
  NextGame,
  Player,
  PlayPart,
  RoomPart,
  Snapshot,
  Standing,
} from './snapshots.ts';
export { charactersOf, nameKey, tidyText } from './text.ts';
export { type Clock, DAY_MS, GAME_NIGHT_MS, HOUR_MS, MINUTE_MS, WEEK_MS } from './time.ts';
export type { ClientEvents, ServerEvents, Transport, TransportListener } from './transport.ts';
