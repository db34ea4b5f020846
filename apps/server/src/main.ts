// The command line. Each command is loaded only when it is asked for.
import { fileURLToPath } from 'node:url';
import {
  Command,
  CommanderError,
  type CommandUnknownOpts,
  InvalidArgumentError,
} from '@commander-js/extra-typings';
import { version } from '../../../package.json';
import type { Setup } from './commands/setup.ts';
import { OperatorError } from './operator-error.ts';
import { parseSetting, SETTINGS, type SettingName } from './settings.ts';

const MISUSE = 2;

/** The folder of the built command, which also holds the page and the backups' worker. */
const home = fileURLToPath(new URL('.', import.meta.url));

/** A flag's value is checked here, so that a fault names the flag and not the setting. */
function checkedAs(name: SettingName): (text: string) => string {
  return (text) => {
    if (/^\s*[^\s-]/.test(text) && parseSetting(name, text).success) return text;
    throw new InvalidArgumentError(`It must be ${SETTINGS[name].expects}.`);
  };
}

function settingsHelp(): string {
  const settings = Object.entries(SETTINGS).map(
    ([name, { fallback, meaning }]) => `  ${name} (default: ${fallback})\n      ${meaning}`,
  );
  return ['\nSettings, from the environment or else the file .env:', ...settings].join('\n');
}

const program = new Command('kings-corner')
  .description('Kings in the Corner, played live in the browser.')
  .option('--port <number>', SETTINGS.PORT.meaning, checkedAs('PORT'))
  .option('--host <address>', SETTINGS.HOST.meaning, checkedAs('HOST'))
  .option('--data-dir <folder>', SETTINGS.DATA_DIR.meaning, checkedAs('DATA_DIR'))
  .version(version, '--version', 'Show the version.')
  .helpOption('-h, --help', 'Show this help.')
  .helpCommand('help [command]', 'Show the help of a command.')
  .configureHelp({ showGlobalOptions: true })
  .addHelpText('after', settingsHelp)
  .showHelpAfterError('See kings-corner --help.')
  .exitOverride();

async function setup(ignored: readonly string[] = []): Promise<Setup> {
  const { port: PORT, host: HOST, dataDir: DATA_DIR } = program.opts();
  const { loadSetup } = await import('./commands/setup.ts');
  return loadSetup({ PORT, HOST, DATA_DIR }, home, ignored);
}

async function serve(): Promise<void> {
  await (await import('./commands/serve.ts')).serve(await setup());
}

program
  .action(serve)
  .command('serve')
  .description('Serve the game. This is the default.')
  .addHelpText('after', settingsHelp)
  .action(serve);

program
  .command('backup')
  .description('Copy all the data to a new SQLite file, while games go on.')
  .argument('<file>', 'A file that does not exist yet.')
  .action(async (file) => (await import('./commands/backup.ts')).backup(file, await setup()));

program
  .command('restore')
  .description('Check a backup and put it in place, keeping what it replaces.')
  .argument('<file>', 'A backup, or a stopped server’s data folder.')
  .action(async (file) => (await import('./commands/restore.ts')).restore(file, await setup()));

program
  .command('import-redis')
  .description('Bring the data of release 1.x from Redis into an empty store.')
  .argument('<url>', 'What REDIS_URL was.')
  .action(async (url) => {
    const { importRedis } = await import('./commands/import-redis.ts');
    await importRedis(url, await setup(['REDIS_URL']));
  });

const tables = program
  .command('tables')
  .description('List the tables, or unlock, delete or hand over one.')
  .option('--json', 'Print the list as JSON.')
  .action(async ({ json = false }) =>
    (await import('./commands/tables.ts')).listTables(json, await setup()),
  );

for (const [action, description] of [
  ['unlock', 'Let anyone with the link into a locked table.'],
  ['delete', 'Delete a table, with its chat and its replays.'],
  ['owner-link', 'Print a link that makes its opener the owner, once.'],
] as const) {
  tables
    .command(action)
    .description(description)
    .argument('<code...>', 'The table’s code, whole or in two halves.')
    .action(async (halves) => {
      const { changeTable } = await import('./commands/change.ts');
      await changeTable(action, halves.join(' '), await setup());
    });
}

const people = program
  .command('people')
  .description('List the people, or export, forget or link one.')
  .option('--json', 'Print the list as JSON.')
  .action(async ({ json = false }) =>
    (await import('./commands/people.ts')).listPeople(json, await setup()),
  );

for (const [action, description] of [
  ['export', 'Print all of a person’s data as JSON.'],
  ['forget', 'Do for a person what Forget me does.'],
  ['link', 'Print a link that makes its opener’s device that person’s, once.'],
] as const) {
  people
    .command(action)
    .description(description)
    .argument('<id>', 'The person’s id, from the list.')
    // An id from an earlier release may start with a dash.
    .allowUnknownOption()
    .action(async (id) =>
      action === 'export'
        ? (await import('./commands/people.ts')).printPerson(id, await setup())
        : (await import('./commands/change.ts')).changePerson(action, id, await setup()),
    );
}

program
  .command('replay')
  .description('Check game records, and show how they ended.')
  .argument('<file...>', 'Game records. If any is faulty, the exit code is 1.')
  .option('--json', 'Print one line of JSON for each file.')
  .action(async (files, { json = false }) => {
    process.exitCode = await (await import('./commands/replay.ts')).replay(files, json);
  });

/** Commander would report a mistyped subcommand of one that runs by itself as an excess argument. */
function nameUnknownCommands(parent: CommandUnknownOpts): void {
  parent.allowExcessArguments().hook('preAction', ({ args: [word] }, chosen) => {
    if (chosen === parent && word) parent.error(`error: unknown command '${word}'`);
  });
}

[program, tables, people].forEach(nameUnknownCommands);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : MISUSE;
  } else if (error instanceof OperatorError) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
