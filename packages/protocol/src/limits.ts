// What holds on every server, and the choices that a host has.

/** Sent in the handshake as `auth.protocol`. */
export const PROTOCOL_VERSION = 1;

/** Names and chat are counted in characters as people see them. */
export const LIMITS = {
  /** How far off the next game may be. */
  daysAhead: 366,
  seasons: 2000,
  messageBytes: 8 * 1024,
  nameLength: 20,
  tableNameLength: 40,
  chatLength: 300,
  /** The latest messages, which `open` gives. */
  chatKept: 100,
  /** Members of one room, seated or not. */
  members: 50,
  /** For one member, until they are ended. */
  seatLinks: 100,
  callLinkLength: 500,
  /** Accepted move ids that a room remembers, and so how many moves a client may send ahead. */
  movesAhead: 32,
} as const;

/** The intents that one socket may send, before `LIMIT_SCALE`. */
export const INTENT_RATE = { uses: 200, seconds: 10 } as const;

export const BOT_LEVELS = ['easy', 'normal', 'clever', 'hard'] as const;
export const PACES = ['slow', 'steady', 'quick'] as const;
export const DEADLINE_DAYS = [1, 3, 7] as const;
export const TIMER_SECONDS = { least: 5, greatest: 600 } as const;

/** Shown on the screen of whoever asks to be let in, and on that of whoever answers. */
export const SIGNS = [
  'apple',
  'balloon',
  'bicycle',
  'butterfly',
  'cake',
  'fox',
  'guitar',
  'moon',
  'owl',
  'rocket',
  'turtle',
  'umbrella',
] as const;

export type Sign = (typeof SIGNS)[number];

/** The chat's ready phrases, which each page words in its own language. */
export const PHRASES = ['hello', 'wellPlayed', 'thanks', 'wait', 'cannotHear', 'again'] as const;

export type Phrase = (typeof PHRASES)[number];
export type BotLevel = (typeof BOT_LEVELS)[number];
export type Pace = (typeof PACES)[number];

/** Every call about a person has this header, with the page's base address. The cookie is made to fit it. */
export const PAGE_HEADER = 'Kings-Corner-Page';

/** Holds the token that a page keeps in storage, for when it has no cookie. */
export const DEVICE_HEADER = 'Kings-Corner-Device';

/** Stands for the name of someone who asked to be forgotten, in every language. */
export const FORGOTTEN_NAME = '👤';

/** A link with a device code is the page's base address, this, and the code. */
export const DEVICE_LINK = '#device=';

export const PERSON_LIMITS = {
  devices: 20,
  /** The latest tables that are listed. The others still open. */
  tables: 200,
  /** Games that a record takes from devices. */
  deviceGames: 100_000,
  /** Characters of JSON in such a game's rounds. With its result, that fits one request. */
  recordLength: 48_000,
  /** The longest that Chrome keeps a cookie. A device with nothing to open goes after as long. */
  cookieDays: 400,
  seatsACall: 100,
  daysACall: 100,
  codeMinutes: 10,
  gamesPerPage: 20,
  /** For a table's history, when more are asked for. */
  mostGamesPerPage: 500,
} as const;
