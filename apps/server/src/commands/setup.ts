// Gathers the settings: a flag wins over the environment, and that over the file .env.
import { resolve } from 'node:path';
import { ENV_FILE, readEnvFile } from '../env-file.ts';
import { refuseMisspellings, settingNamed } from '../setting-names.ts';
import { parseSettings, type Settings, type Variables } from '../settings.ts';
import type { Location } from '../store/location.ts';
import { locate } from '../store/storage.ts';

export interface Setup {
  readonly settings: Settings;
  /** The .env that was read, if there is one. */
  readonly settingsFile: string | null;
  /** Its names that are no setting's. They may be another program's, so they stop nothing. */
  readonly unknownNames: readonly string[];
  readonly location: Location;
  /** The folder of the built command, which also holds the page and the backups' worker. */
  readonly home: string;
}

/** An empty value counts as not set, since that is what a compose file passes on for one. */
function merge(...sources: Variables[]): Variables {
  return Object.fromEntries(sources.flatMap(Object.entries).filter(([, text]) => text?.trim()));
}

export async function loadSetup(
  flags: Variables,
  home: string,
  ignored: readonly string[],
): Promise<Setup> {
  const file = readEnvFile();
  const variables = merge(file ?? {}, process.env, flags);
  refuseMisspellings(variables, file ?? {});
  for (const name of ignored) delete variables[name];
  const settings = parseSettings(variables);
  const settingsFile = file && resolve(ENV_FILE);
  const unknownNames = Object.keys(file ?? {}).filter((name) => !settingNamed(name));
  return { settings, settingsFile, unknownNames, location: await locate(settings, home), home };
}
