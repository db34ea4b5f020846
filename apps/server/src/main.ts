import { fileURLToPath } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { OperatorError } from './operator-error.ts';

const home = fileURLToPath(new URL('.', import.meta.url));

function misuse(problem: string): number {
  console.error(`${problem} See kings-corner --help.`);
  return 2;
}

async function tables(args: string[]): Promise<number> {
  const [order, ...words] = args;
  if (order === undefined || (order === '--json' && words.length === 0)) {
    await (await import('./commands/tables.ts')).listTables(order === '--json', home);
  } else if (order === 'unlock' || order === 'delete' || order === 'owner-link') {
    // A code may be typed in two halves, as the page shows it.
    const code = words.join(' ');
    if (code === '' || words.some((word) => word.startsWith('--')))
      return misuse('Name one table.');
    await (await import('./commands/order.ts')).giveOrder(order, code, home);
  } else {
    return misuse('After tables comes --json, unlock, delete or owner-link.');
  }
  return 0;
}

/** Gives the exit code. Each command is loaded only when it is asked for. */
async function run([command = 'serve', ...args]: string[]): Promise<number> {
  const [first] = args;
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
  } else if (command === 'backup' || command === 'restore') {
    if (!first || first.startsWith('-') || args.length > 1) return misuse('Name one backup file.');
    (await import('./commands/backup.ts'))[command](first, home);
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
