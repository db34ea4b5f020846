import { homedir } from 'node:os';
import { join } from 'node:path';
import { DAY_MS } from '@kings-corner/protocol';
import proxyAddress from 'proxy-addr';
import * as z from 'zod';
import { OperatorError } from './operator-error.ts';

const MAX_DAYS = 36_500;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
/** A doubled slash, or a whole sub-path that could not be told from a route of the same name. */
const UNFIT_PATH = /\/\/|^\/(t|api|assets|review|healthz|socket\.io)\/$/;

/** A service file, `docker run --env-file` and Windows' `set` all pass quotes on. */
const QUOTED = /^(?:"(.*)"|'(.*)'|[“‘](.*)[”’])$/s;

export type Variables = Record<string, string | undefined>;
export type TrustsProxy = (address: string, hop: number) => boolean;

function parseTrust(text: string, context: z.RefinementCtx): TrustsProxy {
  // `true` is one proxy, not all: the rest of the header is whatever the visitor wrote.
  const word = text.replace(/^(true|yes|on)$/, '1').replace(/^(false|no|off)$/, '0');
  if (/^\d{1,2}$/.test(word)) return (_address, hop) => hop < Number(word);
  try {
    // proxy-addr would read a bare number as an address.
    const addresses = z.array(z.string().regex(/\D/)).parse(text.match(/[^\s,]+/g));
    return proxyAddress.compile(addresses);
  } catch {
    context.addIssue('not an address');
    return z.NEVER;
  }
}

/** Empty for a user id with no account and no HOME. */
function homeFolder(): string {
  try {
    return homedir();
  } catch {
    return '';
  }
}

/** Only a shell expands `~`, and a service file is no shell. */
function expandHome(path: string, context: z.RefinementCtx): string {
  if (!path.startsWith('~')) return path;
  const home = homeFolder();
  if (!home) context.addIssue('no home folder');
  return join(home, path.slice(1));
}

/** Neither another user's `~ann`, nor a variable that nothing expanded. */
const folder = z
  .string()
  .refine((path) => !/^~[^/\\]|(^|[/\\])(\$[{a-z_]|%\w+%)/i.test(path))
  .transform(expandHome);

const host = z
  .string()
  .transform((text) => text.replace(/^\[(.*)\]$/, '$1'))
  // A resolver would read a bare number, such as a port, as an address.
  .pipe(z.union([z.ipv4(), z.ipv6(), z.hostname().regex(/[a-z]/i)]));

const wholeNumber = z.string().regex(/^\d+$/).transform(Number);
/** In much of the world 1.000 is a thousand. */
const number = z
  .string()
  .regex(/^(?![1-9]\d{0,2}\.\d{3}$)\d*\.?\d+$/)
  .transform(Number);
const port = wholeNumber.pipe(z.int().max(65_535));
const days = number.pipe(z.number().positive().max(MAX_DAYS));

const publicUrl = z
  .url({ protocol: /^https?$/, hostname: /^[\w.:[\]-]+$/ })
  .transform((text) => new URL(text.replace(/\/*$/, '/')))
  .refine((url) => url.href === url.origin + url.pathname && !UNFIT_PATH.test(url.pathname));

/** A percent sign must start an escape, and a `#` would cut the rest off. */
const databaseUrl = z.url().regex(/^postgres(ql)?:\/\/([^%#]|%[\da-f]{2})+$/i);

const PORT_NUMBER = 'a port number from 0 to 65535';
const DAYS = `a number of days above 0, up to ${MAX_DAYS}, such as 1000 or 0.5`;

interface Setting {
  readonly schema: z.ZodType;
  /** What holds when it is not set, in words. */
  readonly fallback: string;
  readonly meaning: string;
  /** Completes "It must be …". */
  readonly expects: string;
}

/** Every setting. Parsing, its errors and `--help` all come from here. */
export const SETTINGS = {
  PORT: {
    schema: port.default(3000),
    fallback: '3000',
    meaning: 'The port to serve on. 0 picks a free one.',
    expects: PORT_NUMBER,
  },
  HOST: {
    schema: host.optional(),
    fallback: 'all interfaces',
    meaning: 'The address to listen on.',
    expects: 'an address of this machine with no port, such as 127.0.0.1',
  },
  DATA_DIR: {
    schema: folder.optional(),
    fallback: 'data/ in a clone, else the user’s data folder',
    meaning: 'The folder of the SQLite database and of the daily backups.',
    expects: 'a folder’s path with no variable in it. ~ is this user’s home, if there is one',
  },
  PUBLIC_URL: {
    schema: publicUrl.optional(),
    fallback: 'none',
    meaning: 'The address that invites use. It may hold a sub-path.',
    expects:
      'an address such as https://example.com/kings/, with no query and a path that is not one of the server’s own',
  },
  TRUST_PROXY: {
    schema: z.string().toLowerCase().transform(parseTrust).prefault('false'),
    fallback: 'false',
    meaning: 'Whose forwarded headers count: true (one proxy), a number of proxies, or addresses.',
    expects: 'true, false, a number of proxies, or addresses such as 127.0.0.1,10.0.0.0/8',
  },
  CREATE_PASSWORD: {
    schema: z.string().max(256).optional(),
    fallback: 'none',
    meaning: 'Asked of whoever creates a table. Joining never needs it.',
    expects: 'at most 256 characters',
  },
  DATABASE_URL: {
    schema: databaseUrl.optional(),
    fallback: 'none',
    meaning: 'Keeps the data in PostgreSQL, which many processes can share.',
    expects:
      'an address such as postgres://user:password@host:5432/database, with any sign in the password percent-encoded',
  },
  KEEP_DAYS: {
    schema: days.optional(),
    fallback: 'for ever',
    meaning: 'Days that a table is kept after its last change.',
    expects: DAYS,
  },
  KEEP_UNSTARTED_DAYS: {
    schema: days.default(14),
    fallback: '14',
    meaning:
      'The same, for an empty table: one with no game, chat, name, rules, call link or second member.',
    expects: DAYS,
  },
  PUSH: {
    schema: z.stringbool().default(true),
    fallback: 'true',
    meaning: 'Sends notifications through the browsers’ push services.',
    expects: 'true or false',
  },
  KEEP_BACKUPS: {
    schema: wholeNumber.pipe(z.int().max(MAX_DAYS)).default(7),
    fallback: '7',
    meaning: 'Daily backups to keep. 0 makes none.',
    expects: `a whole number from 0 to ${MAX_DAYS}`,
  },
  LIMIT_SCALE: {
    schema: number.pipe(z.number().positive()).default(1),
    fallback: '1',
    meaning: 'Multiplies the rate limits and the caps on open tables and sockets.',
    expects: 'a number above 0, such as 1000 or 0.5',
  },
  LOG_LEVEL: {
    schema: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default('info'),
    fallback: 'info',
    meaning: `One of ${LOG_LEVELS.join(', ')}.`,
    expects: `one of ${LOG_LEVELS.join(', ')}`,
  },
  METRICS_PORT: {
    schema: port.optional(),
    fallback: 'none',
    meaning: 'Serves Prometheus metrics at /metrics on this second port.',
    expects: PORT_NUMBER,
  },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;
type Value<Key extends SettingName> = z.output<(typeof SETTINGS)[Key]['schema']>;

const TABLE: { [Key in SettingName]: Setting & { schema: z.ZodType<Value<Key>> } } = SETTINGS;

/** These may hold a password, so no error repeats them. */
const SECRET: readonly SettingName[] = ['CREATE_PASSWORD', 'DATABASE_URL', 'PUBLIC_URL'];

export interface Settings {
  readonly port: number;
  readonly host: string | undefined;
  readonly dataDir: string | undefined;
  /** Ends in a slash. */
  readonly publicUrl: URL | null;
  readonly trustsProxy: TrustsProxy;
  readonly password: string | null;
  readonly databaseUrl: string | null;
  readonly lifetimes: { readonly unusedMs: number | null; readonly emptyMs: number };
  readonly isPushOn: boolean;
  readonly keepBackups: number;
  readonly limitScale: number;
  readonly logLevel: string;
  readonly metricsPort: number | null;
}

/** An empty value gives the default. */
export function parseSetting<Key extends SettingName>(
  name: Key,
  text = '',
): z.ZodSafeParseResult<Value<Key>> {
  return TABLE[name].schema.safeParse(text.trim().replace(QUOTED, '$1$2$3').trim() || undefined);
}

export function parseSettings(env: Variables): Settings {
  function read<Key extends SettingName>(name: Key): Value<Key> {
    const parsed = parseSetting(name, env[name]);
    if (parsed.success) return parsed.data;
    const found = SECRET.includes(name) ? 'not valid' : JSON.stringify(env[name]);
    throw new OperatorError(`${name} is ${found}. It must be ${TABLE[name].expects}.`);
  }

  // Ignoring it would start an empty server, and look as if every table were lost.
  if (env.REDIS_URL?.trim()) {
    throw new OperatorError(
      'REDIS_URL is set, and Redis is no longer a store. Bring its data over with: kings-corner import-redis "$REDIS_URL" (set DATABASE_URL first for PostgreSQL). Then unset REDIS_URL.',
    );
  }
  const keepDays = read('KEEP_DAYS');
  return {
    port: read('PORT'),
    host: read('HOST'),
    dataDir: read('DATA_DIR'),
    publicUrl: read('PUBLIC_URL') ?? null,
    trustsProxy: read('TRUST_PROXY'),
    password: read('CREATE_PASSWORD') ?? null,
    databaseUrl: read('DATABASE_URL') ?? null,
    lifetimes: {
      unusedMs: keepDays === undefined ? null : keepDays * DAY_MS,
      emptyMs: read('KEEP_UNSTARTED_DAYS') * DAY_MS,
    },
    isPushOn: read('PUSH'),
    keepBackups: read('KEEP_BACKUPS'),
    limitScale: read('LIMIT_SCALE'),
    logLevel: read('LOG_LEVEL'),
    metricsPort: read('METRICS_PORT') ?? null,
  };
}
