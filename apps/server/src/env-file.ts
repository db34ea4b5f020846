// Reads the file .env in the working folder, which Docker Compose reads too.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { codeOf, messageOf, OperatorError } from './operator-error.ts';
import { settingNamed } from './setting-names.ts';
import type { Variables } from './settings.ts';

export const ENV_FILE = '.env';

const BLANK_OR_COMMENT = /^\s*(#|$)/;
/** What other encodings become when they are read as UTF-8. */
const NOT_UTF8 = /[\0\uFFFD]/;
/** A value that dotenv and Compose read alike: dotenv ends it at any `#`, and Compose expands `$`. */
const UNAMBIGUOUS = /^[^=:]+[=:]\s*(('[^']*'|"[^"$\\]*"|[^\s'"`#$][^#$]*)(\s+#.*)?)?\s*$/;

/** Null if there is no such file. */
export function readEnvFile(): Variables | null {
  if (!existsSync(ENV_FILE)) return null;
  try {
    return parseEnvFile(readFileSync(ENV_FILE, 'utf8'));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    // Python's virtual environments are often folders of this name.
    if (codeOf(error) === 'EISDIR') return null;
    throw new OperatorError(
      `${resolve(ENV_FILE)} cannot be read (${messageOf(error)}). Let this user read it, or start in another folder.`,
    );
  }
}

/** A line at a time, since dotenv skips what it cannot read. No error repeats a value. */
function parseLine(line: string, index: number): [string, string][] {
  if (BLANK_OR_COMMENT.test(line)) return [];
  const fault = (problem: string): OperatorError =>
    new OperatorError(`Line ${index + 1} of ${resolve(ENV_FILE)} ${problem}`);
  if (NOT_UTF8.test(line)) throw fault('is not UTF-8. Save the file as UTF-8.');
  const [entry] = Object.entries(parse(line));
  if (!entry) throw fault('is not NAME=value. Mend it, or start it with # to leave it out.');
  const [name, value] = entry;
  // A shell's command line has several side by side, and dotenv would read them as one value.
  const second = value.match(/(?<=\s)\w+(?==)/g)?.find(settingNamed);
  if (second) throw fault(`also holds ${second}. Give each setting a line of its own.`);
  const setting = settingNamed(name);
  if (setting && !UNAMBIGUOUS.test(line)) {
    throw fault(
      `can be read in two ways. Write the whole value in single quotes: ${setting}='value'`,
    );
  }
  return value ? [[setting ?? name, value]] : [];
}

export function parseEnvFile(text: string): Variables {
  return Object.fromEntries(text.split(/\r\n?|\n/).flatMap(parseLine));
}
