import { type DestinationStream, type Logger, pino } from 'pino';
import { codeOf, messageOf } from './operator-error.ts';

const REPEAT_AFTER_MS = 10_000;

/** PostgreSQL's errors of this class quote the value at fault. */
const DATA_EXCEPTION = /^22\w{3}$/;

/** A JSON error quotes the text that it could not read. */
function scrub(text: string): string {
  return text.replace(/Unexpected token .* is not valid JSON/s, 'Bad JSON');
}

/** Only these fields: libraries hang a failed command's arguments, such as hands, on the error. */
function describeError(error: unknown): object {
  const code = codeOf(error);
  if (DATA_EXCEPTION.test(code)) return { code, message: 'PostgreSQL refused a value' };
  const stack = error instanceof Error ? error.stack : undefined;
  return {
    code: code || undefined,
    message: scrub(messageOf(error)),
    stack: stack && scrub(stack),
  };
}

/** While the store is down every open table fails every second, and one line says as much. */
function repeatFilter(): (message: string) => boolean {
  const lastAt = new Map<string, number>();
  return (message) => {
    const now = performance.now();
    const isRepeat = now - (lastAt.get(message) ?? Number.NEGATIVE_INFINITY) < REPEAT_AFTER_MS;
    if (!isRepeat) lastAt.set(message, now);
    return isRepeat;
  };
}

/** For a likely mistake in the setup, which every request would show again. */
export function warnOnce(log: Logger, message: string): () => void {
  let warned = false;
  return () => {
    if (!warned) log.warn(message);
    warned = true;
  };
}

/** Lines for people in a terminal, and JSON anywhere else. */
export async function standardOutput(): Promise<DestinationStream> {
  const { stdout } = process;
  // A line that meets a full disk or a closed pipe is lost, and the games go on.
  stdout.on('error', () => {});
  if (!stdout.isTTY) return stdout;
  const { default: library } = await import('pino-pretty');
  const pretty = library.prettyFactory({ ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });
  return { write: (line) => stdout.write(pretty(line)) };
}

export function createLog(level: string, destination: DestinationStream): Logger {
  const isRepeat = repeatFilter();
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: {
        logMethod(args, write) {
          const [fields, message] = args;
          const isFailure = fields instanceof Object && 'err' in fields;
          if (!isFailure || !isRepeat(String(message))) write.apply(this, args);
        },
      },
    },
    destination,
  );
}
