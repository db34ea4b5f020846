import { fileURLToPath } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { OperatorError } from './operator-error.ts';

/** The folder of the built command, which also holds the page and the workers. */
const home = fileURLToPath(new URL('.', import.meta.url));

function misuse(problem: string): number {
  console.error(`${problem} See kings-corner --help.`);
  return 2;
}

function isListing([first, ...rest]: string[]): boolean {
  return first === undefined || (first === '--json' && rest.length === 0);
}

async function tables(args: string[]): Promise<number> {
  const [action, ...words] = args;
  if (isListing(args)) {
    await (await import('./commands/tables.ts')).listTables(action === '--json', home);
  } else if (action === 'unlock' || action === 'delete' || action === 'owner-link') {
    // A code may be typed in two halves, as the page shows it.
    const code = words.join(' ');
    if (code === '' || words.some((word) => word.startsWith('--')))
      return misuse('Name one table.');
    await (await import('./commands/change.ts')).changeTable(action, code, home);
  } else {
    return misuse('After tables comes --json, unlock, delete or owner-link.');
  }
  return 0;
}

async function people(args: string[]): Promise<number> {
  const [action, id] = args;
  if (isListing(args)) {
    await (await import('./commands/people.ts')).listPeople(action === '--json', home);
  } else if (action !== 'export' && action !== 'forget' && action !== 'link') {
    return misuse('After people comes --json, export, forget or link.');
  } else if (!id || args.length > 2) {
    return misuse('Name one person, by id.');
  } else if (action === 'export') {
    await (await import('./commands/people.ts')).printPerson(id, home);
  } else {
    await (await import('./commands/change.ts')).changePerson(action, id, home);
  }
  return 0;
}

/** Gives the exit code. Each command is loaded only when it is asked for. */
async function run([command = 'serve', ...args]: string[]): Promise<number> {
  const [first] = args;
  const only = args.length === 1 && !first?.startsWith('-') ? first : undefined;
  if (command === 'replay') return (await import('./commands/replay.ts')).replay(args);
  if (command === 'help' || [command, ...args].some((word) => /^(--help|-h)$/.test(word))) {
    console.log((await import('./commands/help.ts')).formatHelp());
  } else if (command === '--version') {
    console.log(manifest.version);
  } else if (command === 'serve') {
    if (first !== undefined) return misuse('Settings are environment variables, not arguments.');
    await (await import('./commands/serve.ts')).serve(home);
  } else if (command === 'tables') {
    return tables(args);
  } else if (command === 'people') {
    return people(args);
  } else if (command === 'backup') {
    if (!only) return misuse('Name one new file.');
    await (await import('./commands/backup.ts')).backup(only, home);
  } else if (command === 'restore') {
    if (!only) return misuse('Name one backup.');
    await (await import('./commands/restore.ts')).restore(only, home);
  } else if (command === 'import-redis') {
    if (!only) return misuse('Name one Redis, by its URL.');
    await (await import('./commands/import-redis.ts')).importRedis(only, home);
  } else {
    return misuse(`There is no command ${JSON.stringify(command)}.`);
  }
  return 0;
}

try {
  const exitCode = await run(process.argv.slice(2));
  if (exitCode !== 0) process.exitCode = exitCode;
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
