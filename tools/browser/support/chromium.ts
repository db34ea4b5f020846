import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell first: it opens a page in a fraction of the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** A name that is not localhost and leads to loopback, for pages on plain http. */
export const PLAIN_HOST = 'cards.test';

/** The machine's own Chromium: the one in `CHROMIUM`, or the first on the PATH. */
export function launchOptions(): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  const rules = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
  return { executablePath, args: [`--host-resolver-rules=${rules}`, '--no-proxy-server'] };
}
