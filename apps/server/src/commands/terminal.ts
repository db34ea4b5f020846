// What commands print may hold anyone's text, and may be cut short by whatever reads it.
import { codeOf, OperatorError } from '../operator-error.ts';
import type { Damage } from '../store/backups/checksums.ts';

const BATCH_CHARACTERS = 65_536;

/** Characters that steer a terminal, break a line or turn its text around. Joiners are none of these. */
export const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The escape is JSON's own, so a line of JSON keeps its value. */
export function escapeControls(text: string): string {
  return text.replace(
    CONTROLS,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function ignore(): void {}

/** A reader that has seen enough, such as `head`, is no fault. */
export function write(text: string): Promise<'printed' | 'unwanted'> {
  // The callback hears of a failed write. With no listener, the error event would end the process.
  process.stdout.off('error', ignore).on('error', ignore);
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error) resolve('printed');
      else if (codeOf(error) === 'EPIPE') resolve('unwanted');
      else reject(new OperatorError(`The output could not be written: ${error.message}`));
    });
  });
}

export function print(line: string): Promise<'printed' | 'unwanted'> {
  return write(`${line}\n`);
}

export async function printLines(lines: Iterable<string> | AsyncIterable<string>): Promise<void> {
  let batch = '';
  for await (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_CHARACTERS) continue;
    if ((await write(batch)) === 'unwanted') return;
    batch = '';
  }
  await write(batch);
}

export function warnOfDamage({ count, named }: Damage): void {
  if (count === 0) return;
  const more = count > named.length ? [`and ${count - named.length} more`] : [];
  console.error('These fail their checksums, and cannot be read. All else is sound.');
  for (const line of [...named, ...more]) console.error(escapeControls(`  ${line}`));
}

/** From now on Ctrl+C and its like end no process, so that it can clear up. Under npm one arrives twice. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => controller.abort(new OperatorError('Interrupted.')));
  }
  return controller.signal;
}
