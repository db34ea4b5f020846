import { SETTINGS } from '../settings.ts';

const COMMANDS = `Usage: kings-corner [COMMAND]

Commands:
  serve                    Serve the game. This is the default.
  backup FILE              Copy all the data to a new SQLite file, while games go on.
  restore FILE             Check a backup and put it in place, keeping what it replaces.
  import-redis URL         Bring the data of release 1.x from Redis into an empty store.
  tables [--json]          List the tables, the last used first.
  tables unlock CODE       Let anyone with the link into a locked table.
  tables delete CODE       Delete a table, with its chat and its replays.
  tables owner-link CODE   Print a link that makes its opener the owner, once.
  people [--json]          List the people, with their ids.
  people export ID         Print all of a person’s data as JSON.
  people forget ID         Do for a person what Forget me does.
  people link ID           Print a link that makes its opener’s device that person’s, once.
  replay [--json] FILE...  Check game records, and show how they ended.
  --help                   Show this.
  --version                Show the version.`;

export function formatHelp(): string {
  const settings = Object.entries(SETTINGS).map(
    ([name, { fallback, meaning }]) => `  ${name} (default: ${fallback})\n      ${meaning}`,
  );
  return [COMMANDS, '', 'Settings, as environment variables:', ...settings].join('\n');
}
