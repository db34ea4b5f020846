import { z } from 'zod';
import { OperatorError } from './operator-error.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

const schema = z.object({
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('data'),
  PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
  TRUST_PROXY: z.coerce.number().int().min(0).default(0),
  CREATE_PASSWORD: z.string().optional(),
  KEEP_DAYS: z.coerce.number().positive().default(365),
  KEEP_UNSTARTED_DAYS: z.coerce.number().positive().default(14),
  LIMIT_SCALE: z.coerce.number().positive().default(1),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export interface Settings {
  readonly port: number;
  readonly host: string | undefined;
  readonly dataDir: string;
  /** Ends in a slash. */
  readonly publicUrl: URL | null;
  readonly trustsProxy: (address: string, hop: number) => boolean;
  readonly password: string | null;
  readonly lifetimes: { readonly startedMs: number; readonly unstartedMs: number };
  readonly limitScale: number;
  readonly logLevel: string;
}

export function parseSettings(env: Record<string, string | undefined>): Settings {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, v]) => v)));
  if (!parsed.success) throw new OperatorError(z.prettifyError(parsed.error));
  const { data } = parsed;
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: data.DATA_DIR,
    publicUrl: data.PUBLIC_URL ? new URL(data.PUBLIC_URL.replace(/\/*$/, '/')) : null,
    trustsProxy: (_address, hop) => hop < data.TRUST_PROXY,
    password: data.CREATE_PASSWORD ?? null,
    lifetimes: {
      startedMs: data.KEEP_DAYS * DAY_MS,
      unstartedMs: data.KEEP_UNSTARTED_DAYS * DAY_MS,
    },
    limitScale: data.LIMIT_SCALE,
    logLevel: data.LOG_LEVEL,
  };
}
