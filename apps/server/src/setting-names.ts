// A setting under a wrong name would do nothing, and could leave a server open or empty.
import { distance } from 'fastest-levenshtein';
import { OperatorError } from './operator-error.ts';
import { SETTINGS, type Variables } from './settings.ts';

const NAMES = Object.keys(SETTINGS);
const LETTERS_PER_TYPO = 5;

function lettersOf(name: string): string {
  return name.toUpperCase().replace(/[_.-]/g, '');
}

/** The setting of this name, in any case and with any separator. */
export function settingNamed(name: string): string | undefined {
  return NAMES.find((setting) => lettersOf(setting) === lettersOf(name));
}

function isTypoOf(setting: string, name: string): boolean {
  const typos = Math.floor(setting.length / LETTERS_PER_TYPO);
  return distance(lettersOf(setting), lettersOf(name)) <= typos;
}

/**
 * The environment is every program's, so a bare word there, such as `host` or `PASSWORD`, is left
 * alone. So is any name whose setting is set too.
 */
export function refuseMisspellings(variables: Variables, file: Variables): void {
  const others = Object.keys(variables).filter((name) => !NAMES.includes(name));
  for (const setting of NAMES.filter((name) => name.includes('_') && !variables[name])) {
    const found = others.find(
      (name) =>
        isTypoOf(setting, name) || (name in file && setting.endsWith(`_${name.toUpperCase()}`)),
    );
    if (!found) continue;
    throw new OperatorError(
      `${found} is not a setting. Rename it ${setting}. If it is another program’s, unset it or set ${setting} too.`,
    );
  }
}
