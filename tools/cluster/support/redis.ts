import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { fixture } from '../../../apps/server/test/store/format-dumps.ts';
import { tempFolder } from '../../../apps/server/test/support/folders.ts';
import { freePort, startProgram } from './programs.ts';

function inProtocol(words) {
  const bulks = words.map((word) => `$${Buffer.byteLength(String(word))}\r\n${word}\r\n`);
  return `*${words.length}\r\n${bulks.join('')}`;
}

/** A real redis-server on loopback, as the place that old data is imported from. */
export async function startRedis(flags = []) {
  const port = await freePort();
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--dir',
    tempFolder(),
    '--save',
    '',
    ...flags,
  ];
  const { kill } = await startProgram('redis-server', args.map(String), { port });

  async function cli(words, input = '') {
    const running = promisify(execFile)('redis-cli', ['-p', port, ...words].map(String));
    running.child.stdin.end(input || undefined);
    return (await running).stdout.trim();
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    kill,
    cli: (...words) => cli(words),
    load: (commands) => cli(['--pipe'], commands.map(inProtocol).join('')),
  };
}

/** The commands that make a dump's keys. */
export function commandsOf(dump) {
  return JSON.parse(fixture(`${dump}.redis.json`));
}
