import { randomUUID } from 'node:crypto';
import type { Attendance, Presence, SharedAttendance } from '@kings-corner/room';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type RedisConnection, redisKey } from './redis-connection.ts';

/** So the players of a process that died show as away no later than those of a dead socket. */
const REPORT_LIFE_MS = 24_000;
const REFRESHES_PER_LIFE = 3;

/**
 * Replaces one process's report, announces it if it differs, and returns the others' that are
 * still alive. A field is the time of its expiry, by Redis's clock, and then the report.
 */
const EXCHANGE = `
local key, reporter, report, life = KEYS[1], unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local others, previous = {}, '[]'
local fields = redis.call('HGETALL', key)
for i = 1, #fields, 2 do
  local expiry, text = string.match(fields[i + 1], '^(%d+) (.*)$')
  if tonumber(expiry) <= now then redis.call('HDEL', key, fields[i])
  elseif fields[i] == reporter then previous = text
  else table.insert(others, text) end
end

if report == '[]' then
  redis.call('HDEL', key, reporter)
else
  redis.call('HSET', key, reporter, string.format('%.0f %s', now + life, report))
  redis.call('PEXPIRE', key, life)
end
if report ~= previous then redis.call('PUBLISH', key, reporter) end
return others`;

declare module 'ioredis' {
  interface RedisCommander {
    exchangeReports(key: string, reporter: string, report: string, life: number): Promise<string[]>;
  }
}

const reportSchema = z.array(z.tuple([z.string(), z.number()]));

/**
 * Nobody counts as present since before `earliest`. An older time may span an outage in which they
 * could not move, and a turn's timer runs from it.
 */
function mergeReports(reports: readonly string[], earliest: number): Attendance {
  const merged = new Map<string, number>();
  for (const [key, since] of reports.flatMap((text) => reportSchema.parse(JSON.parse(text)))) {
    merged.set(key, Math.max(earliest, Math.min(since, merged.get(key) ?? since)));
  }
  return merged;
}

export function redisPresence(
  connection: RedisConnection,
  log: Logger,
  reportLifeMs = REPORT_LIFE_MS,
): Presence {
  const { redis } = connection;
  redis.defineCommand('exchangeReports', { lua: EXCHANGE, numberOfKeys: 1 });

  async function share(
    code: string,
    onChange: (elsewhere: Attendance) => void,
  ): Promise<SharedAttendance> {
    const key = redisKey(code, 'presence');
    const reporter = randomUUID();
    let report = '[]';
    let others: readonly string[] = [];
    let hasLeft = false;

    async function exchange(): Promise<void> {
      if (!connection.isUp) return;
      try {
        const latest = await redis.exchangeReports(key, reporter, report, reportLifeMs);
        if (hasLeft || latest.join() === others.join()) return;
        onChange(mergeReports(latest, connection.upSince));
        others = latest;
      } catch (err) {
        log.error({ err }, 'Could not report who is present');
      }
    }

    const refreshes = setInterval(exchange, reportLifeMs / REFRESHES_PER_LIFE).unref();
    const stopListening = connection.listen(key, (from) => {
      if (from === null) onChange(mergeReports(others, connection.upSince));
      if (from !== reporter) void exchange();
    });
    await exchange();

    function replaceReport(here: Attendance): void {
      report = JSON.stringify([...here]);
      void exchange();
    }

    return {
      report: replaceReport,
      leave() {
        hasLeft = true;
        clearInterval(refreshes);
        stopListening();
        replaceReport(new Map());
      },
    };
  }

  return { share };
}
