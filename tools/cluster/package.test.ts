// The ways to get the product, from a copy of this checkout. They use npm's registry or its cache.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { getPage, startWith } from '../../apps/server/test/hosting/pages.ts';
import { connect } from '../../apps/server/test/support/client.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { testServer } from '../../apps/server/test/support/server.ts';
import { lobbyOf, playGame } from '../../apps/server/test/support/table.ts';
import { ROOT } from './support/programs.ts';

// A limit on a hang: an install and a build can take minutes on a busy machine.
vi.setConfig({ testTimeout: 400_000 });

const home = mkdtempSync(join(tmpdir(), 'kings-corner-package-'));
const [origin, clone, bin] = ['origin', 'clone', 'bin'].map((name) => join(home, name));

/** A newcomer's shell: nothing of the npm that runs these tests, and no pnpm that works. */
const SHELL = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|NODE_PATH)/.test(name)),
  ),
  PATH: [bin, ...process.env.PATH.split(delimiter).filter((dir) => !dir.startsWith(ROOT))].join(
    delimiter,
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env: SHELL })).stdout;
}

/** Starts it, fetches the page and its script, plays a game, stops it, and gives what it printed. */
async function playThrough(cwd, command, args, env = {}) {
  const settings = { HOST: '127.0.0.1', PORT: '0', LIMIT_SCALE: '100', DATA_DIR: tempFolder() };
  const child = spawn(command, args, { cwd, env: { ...SHELL, ...settings, ...env } });
  onTestFinished(() => void child.kill());
  let output = '';
  // Its pipes close only when the server itself has ended, and not just npm.
  const closed = once(child, 'close');
  const port = await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      const found = /ready at http:\/\/localhost:(\d+)\//.exec(output);
      if (found) resolve(found[1]);
    });
    closed.then(() => reject(new Error(output)));
  });

  const url = `http://127.0.0.1:${port}/`;
  const { html, base } = await getPage(`${url}t/CFHJKLMQ`);
  const script = await fetch(new URL(/<script.* src="(.*?)"/.exec(html)[1], base));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cache-control')).toContain('immutable');
  const players = await startWith([await connect(url), await connect(url)]);
  await playGame(players);
  expect(players[0].room.game.winners).not.toBeNull();

  child.kill('SIGTERM');
  await closed;
  return output;
}

/** What an owner's and a bot author's pages link to is there, and so are the licenses of what is bundled. */
function expectComplete(installed) {
  const read = (file) => readFileSync(join(installed, file), 'utf8');
  const links = ['README.md', 'docs/hosting.md', 'docs/protocol.md'].flatMap((page) =>
    read(page)
      .match(/(?<=\]\(|src=")(?!https?:)[^)"#]+/g)
      .map((link) => join(dirname(page), link)),
  );
  expect(links.filter((link) => !existsSync(join(installed, link)))).toEqual([]);
  const licenses = read('dist/THIRD-PARTY-LICENSES.txt');
  for (const words of ['\nexpress ', '\nreact ', 'SIL OPEN FONT LICENSE', 'Adrian Kennard']) {
    expect(licenses).toContain(words);
  }
}

async function expectInstallable(source) {
  const project = tempFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  writeFileSync(join(project, '.npmrc'), 'allow-git=root');
  await run(project, 'npm', 'install', source);
  await playThrough(project, join(project, 'node_modules/.bin/kings-corner'), []);
  expectComplete(join(project, 'node_modules/kings-corner'));
  return project;
}

/** The example in the docs passes the type checker, and two of it play a game. */
async function expectExampleBotToPlay(project) {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8'));
  writeFileSync(join(project, 'bot.mjs'), example);
  writeFileSync(join(project, 'wrong.mjs'), example.replace('{ won, totals }', '{ won, total }'));
  const nodeTypes = ['--typeRoots', join(ROOT, 'tools/node_modules/@types'), '--types', 'node'];
  const flags = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext', ...nodeTypes];
  const check = (file) => run(project, join(ROOT, 'tools/node_modules/.bin/tsc'), ...flags, file);
  await check('bot.mjs');
  await expect(check('wrong.mjs')).rejects.toMatchObject({
    stdout: expect.stringContaining("'total' does not exist on type 'Result'"),
  });

  const { url } = await testServer();
  const [host] = await lobbyOf(url, 1, { rules: { preset: 'family', jokers: true, rounds: 2 } });
  await host.do('unseat', { player: host.id });
  const link = `${url}/t/${host.room.code}?lang=es`;
  const bots = [1, 2].map(() => run(project, process.execPath, 'bot.mjs', link));
  // A bot would wait for this server for ever, but it ends with its table.
  onTestFinished(() => host.do('delete'));
  await Promise.race([...bots, host.until(({ room }) => room.seats.length === 2)]);
  await host.do('start');
  const outputs = await Promise.all(bots);
  await host.sync();
  const totals = host.view.totals.join(' ');
  expect(outputs.sort()).toEqual([`Lost: ${totals}\n`, `Won: ${totals}\n`]);
}

beforeAll(async () => {
  mkdirSync(bin);
  writeFileSync(join(bin, 'pnpm'), '#!/bin/sh\nexit 127\n', { mode: 0o755 });
  const files = await run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(origin, file));
  }
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(origin, 'git', 'init');
  await run(origin, 'git', 'add', '.');
  await run(origin, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Copy');
  await run(home, 'git', 'clone', origin, clone);
});

afterAll(() => rmSync(home, { recursive: true }));

test('npm start serves a fresh clone, and the next time installs and builds nothing', async () => {
  expect(await playThrough(clone, 'npm', ['start'])).toMatch(/Installing.*Building.*Stopping/s);
  const again = await playThrough(clone, 'npm', ['start'], { npm_config_offline: 'true' });
  expect(again).not.toMatch(/Installing|Building/);
});

test('npm start reads the clone’s .env, and refuses a flag that npm would keep', async () => {
  writeFileSync(join(clone, '.env'), 'KEEP_DAYS=soon');
  onTestFinished(() => rmSync(join(clone, '.env')));
  await expect(run(join(clone, 'docs'), 'npm', 'start')).rejects.toThrow('KEEP_DAYS is "soon"');
  await expect(run(clone, 'npm', 'start', '--port=0')).rejects.toThrow('npm start -- --port');
});

test.each(['install', 'ci'])('npm %s, typed out of habit, does no harm', async (command) => {
  await run(clone, 'npm', command);
  await playThrough(clone, 'npm', ['start']);
  expect(await run(clone, 'git', 'status', '--porcelain')).toBe('');
});

test('the tarball of npm pack gives a command that serves a game, and a bot', async () => {
  const name = await run(clone, 'npm', 'pack', '--silent', '--pack-destination', home);
  await expectExampleBotToPlay(await expectInstallable(join(home, name.trim())));
});

test('a global install from git, which npm would leave broken, says what to add', async () => {
  const args = ['install', '--global', '--prefix', tempFolder(), `git+${pathToFileURL(origin)}`];
  await expect(run(home, 'npm', ...args)).rejects.toThrow('npm install -g --install-links');
});

test('an install from git gives a command that serves a game', async () => {
  await expectInstallable(`git+${pathToFileURL(origin)}`);
});
