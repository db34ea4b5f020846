import { fileURLToPath } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { OperatorError } from './operator-error.ts';

const home = fileURLToPath(new URL('.', import.meta.url));

function misuse(problem: string): number {
  console.error(`${problem} See kings-corner --help.`);
  return 2;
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
  } else if (command === 'backup') {
    if (!first || first.startsWith('-') || args.length > 1) return misuse('Name one backup file.');
    (await import('./commands/backup.ts')).backup(first, home);
  } else {
    return misuse(`There is no command ${JSON.stringify(command)}.`);
  }
  return 0;
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
