export * from './codes.ts';
export * from './events.ts';
// Types only: the schemas have an entry of their own, which keeps zod out of the page.
export type { Intent, IntentName, Parsed, RoomIntentName } from './intents.ts';
export * from './limits.ts';
export * from './log.ts';
export * from './refusals.ts';
export * from './room-state.ts';
export * from './settings.ts';
export * from './snapshots.ts';
export * from './text.ts';
export type { Clock, Transport, TransportListener } from './transport.ts';
