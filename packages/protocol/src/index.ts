// Schemas have entries of their own, `/intents` and `/schemas`, so that this one brings in no zod.
export {
  type Answer,
  type Refusal,
  type RefusalCode,
  type RoomRefusal,
  refusal,
} from './answers.ts';
export { formatCode, newCode, parseCode } from './codes.ts';
export type { Intent, IntentName, Parsed, RoomIntentName } from './intents.ts';
export { BOT_LEVELS, type BotLevel, LIMITS, PACES, type Pace, PROTOCOL_VERSION } from './limits.ts';
export {
  type GuardedName,
  isHost,
  isOffered,
  isSeated,
  isUnderWay,
  type Phase,
  phaseOf,
  whyRefused,
} from './permissions.ts';
export { applySnapshot, type RoomState, seatOf, viewFrom } from './room-state.ts';
export type {
  ChatMessage,
  GameEnding,
  GameResult,
  PageConfig,
  Participant,
  RoomSettings,
} from './schemas.ts';
export type { GamePart, Person, Player, PlayPart, RoomPart, Snapshot } from './snapshots.ts';
export { nameKey, tidyText } from './text.ts';
export type {
  ClientEvents,
  Clock,
  ServerEvents,
  Transport,
  TransportListener,
} from './transport.ts';
