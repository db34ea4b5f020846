import { SETTINGS } from '../settings.ts';

const COMMANDS = `Usage: kings-corner [COMMAND]

Commands:
  serve                    Serve the game. This is the default.
  backup FILE              Copy the saved tables to a new file, while games go on.
  restore FILE             Check a backup and put it in place, keeping what it replaces.
  tables [--json]          List the tables, the last used first.
  tables unlock CODE       Let anyone with the link into a locked table.
  tables delete CODE       Delete a table, with its chat and its replays.
  tables owner-link CODE   Print a link that makes its opener the owner, once.
  replay [--json] FILE...  Check game records, and show how they ended.
  --help                   Show this.
  --version                Show the version.`;

export function formatHelp(): string {
  const settings = Object.entries(SETTINGS).map(
    ([name, { fallback, meaning }]) => `  ${name} (default: ${fallback})\n      ${meaning}`,
  );
  return [COMMANDS, '', 'Settings, as environment variables:', ...settings].join('\n');
}
