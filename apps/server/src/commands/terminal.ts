// What commands print may hold anyone's text, and may be cut short by whatever reads it.
import { codeOf, OperatorError } from '../operator-error.ts';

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

/** Prints a line. A reader that has seen enough, such as `head`, is no fault. */
export function print(line: string): Promise<'printed' | 'unwanted'> {
  // The callback hears of a failed write. With no listener, the error event would end the process.
  process.stdout.off('error', ignore).on('error', ignore);
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error) => {
      if (!error) resolve('printed');
      else if (codeOf(error) === 'EPIPE') resolve('unwanted');
      else reject(new OperatorError(`The output could not be written: ${error.message}`));
    });
  });
}
