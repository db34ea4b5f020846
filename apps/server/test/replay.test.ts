import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MAX_RECORD_BYTES } from '@kings-corner/rules/records';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const TSX = pathToFileURL(createRequire(inRepository('tools/package.json')).resolve('tsx')).href;
const MAIN = inRepository('apps/server/src/main.ts');
const CASES = inRepository('packages/rules/test/cases');

const folder = mkdtempSync(join(tmpdir(), 'kings-corner-replay-'));
const dataDir = join(folder, 'data');
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

function start(args, nodeFlags = []) {
  const env = { ...process.env, DATA_DIR: dataDir };
  return spawn(process.execPath, [...nodeFlags, '--import', TSX, MAIN, 'replay', ...args], {
    cwd: folder,
    env,
  });
}

async function run(args, nodeFlags?) {
  const child = start(args, nodeFlags);
  const ended = [text(child.stdout), text(child.stderr), once(child, 'close')];
  const [stdout, stderr, [code]] = await Promise.all(ended);
  return { stdout, stderr, code };
}

const WON = { dealer: 1, hands: ['TH', 'KS 2D'], piles: { N: 'JC' }, moves: 'TH>N' };
const RECORD = { format: 1, players: ['Zoë', 'South'], rounds: [WON] };
const TEXT = JSON.stringify(RECORD, null, 2);
const record = (changes) => JSON.stringify({ ...RECORD, ...changes });
const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, 'utf16le');
const paddedTo = (size) => TEXT + ' '.repeat(size - Buffer.byteLength(TEXT));

describe('replay --json', () => {
  const cases = readdirSync(CASES).map((name) => join(CASES, name));
  const readable = [
    saved('plain.json', TEXT),
    saved('bom-crlf.json', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`),
    saved('utf-16le.json', utf16()),
    saved('utf-16be.json', utf16().swap16()),
    saved(
      'typed.json',
      record({ rounds: [{ ...WON, hands: ['10h', ' ks,  2d'], moves: '10h>n' }] }),
    ),
    saved('at-the-limit.json', paddedTo(MAX_RECORD_BYTES)),
  ];
  const TOO_LARGE = 'the file is larger than 1 MiB, the limit for a record';
  const NOT_TEXT = 'the file is not UTF-8 text; if it is a record, save it as UTF-8';
  const unreadable = [
    ['missing.json', 'there is no such file'],
    ['.', 'it is a folder, not a file'],
    [saved('empty.json', ''), 'the file is empty'],
    [saved('picture.png', Buffer.from('89504e470d0a1a0a', 'hex')), NOT_TEXT],
    [saved('latin-1.json', Buffer.from(TEXT, 'latin1')), NOT_TEXT],
    [saved('no-bom.json', Buffer.from('{}', 'utf16le')), NOT_TEXT],
    [saved('past-the-limit.json', paddedTo(MAX_RECORD_BYTES + 1)), TOO_LARGE],
    ...(existsSync('/dev/zero') ? [['/dev/zero', TOO_LARGE]] : []),
    [saved('comma.json', '[\n1,]'), 'the file is not JSON: unexpected "]" at line 2, column 3'],
    [saved('hebrew.json', record({ rules: { שלום: 1 } })), 'rules has no option "שלום"'],
    [saved('option.json', record({ rules: { '\u009b': 1 } })), 'rules has no option "\u009b"'],
  ];
  // The faults come first, to show that the command goes on after each.
  const files = [...unreadable.map(([file]) => file), ...readable, ...cases];
  let result = { stdout: '', stderr: '', code: 0 };
  let lines = [];
  const lineFor = (file) => lines[files.indexOf(file)];

  beforeAll(async () => {
    result = await run(['--json', ...files]);
    lines = result.stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  });

  test('prints a line for each file, in order, and exits 1 if any is not ok', () => {
    expect(lines.map(({ file }) => file)).toEqual(files);
    expect(result).toMatchObject({ code: 1, stderr: '' });
  });

  test('needs no data folder', () => expect(existsSync(dataDir)).toBe(false));

  test('escapes control characters', () => expect(result.stdout).not.toContain('\u009b'));

  test.each(cases.map((file) => [basename(file), file]))('%s gives what it expects', (_, file) => {
    const sorted = ({ hands, ...rest }) => ({
      ...rest,
      hands: hands?.map((hand) => hand.split(' ').sort()),
    });
    const expected = JSON.parse(readFileSync(file, 'utf8')).expect;
    expect(sorted(lineFor(file))).toMatchObject(sorted(expected));
  });

  test.each(readable)('reads %s', (file) => {
    expect(lineFor(file)).toMatchObject({ ok: true, totals: [0, 11], piles: { N: 'JC TH' } });
  });

  test.each(unreadable)('refuses %s', (file, reason) => {
    expect(lineFor(file)).toEqual({ ok: false, reason, file });
  });
});

describe('replay for a person', () => {
  test('numbers rounds as their game did, and heads each line-up with its own names', async () => {
    const joined = { players: ['Zoë', 'South', 'Ida'], totals: [1, 0, 0] };
    const blocked = { ...joined, dealer: 0, hands: ['AS', '2S', '3S'], moves: 'end end end' };
    const game = record({ rules: { preset: 'simple' }, firstRound: 4, rounds: [WON, blocked] });
    expect(
      (await run([saved('joined.json', game)])).stdout,
    ).toContain(`Rounds won so far (most wins)
Round  Zoë  South
4        1      0  Zoë went out
Round  Zoë  South  Ida
5        1      0    0  blocked
The game is not over.`);
  });

  test('prints the score sheet and the final position', async () => {
    const blocked = { dealer: 0, hands: ['AS', '2S'], moves: 'end end' };
    const game = record({ rules: { preset: 'chips', rounds: 2 }, rounds: [WON, blocked] });
    expect(await run([saved('game.json', game)])).toEqual({
      code: 0,
      stderr: '',
      stdout: `game.json

Chips after each round (most wins)
Round  Zoë  South
1       62     38  Zoë went out
2       60     36  blocked
Pot: 4
Winner: Zoë

Piles (base first) and stock (top first)
N      -
E      -
S      -
W      -
NE     -
SE     -
SW     -
NW     -
Stock  -

Hands
Zoë    AS
South  2S

`,
    });
  });

  test('goes on after a fault, and keeps control characters off the terminal', async () => {
    const players = ['\u001b[2JNorth\r\n\u009b\u202e', ' '];
    const { code, stdout, stderr } = await run([
      saved('illegal.json', record({ rounds: [{ ...WON, moves: 'end TH>N' }] })),
      'missing\u001b.json',
      saved('names.json', record({ players, rounds: [{ ...WON, moves: '' }] })),
      join(CASES, 'worked-example-partners.json'),
    ]);
    expect(code).toBe(1);
    expect(stderr.split('\n')).toEqual([
      'illegal.json: round 1, move 2: TH>N is illegal: the player does not hold that card',
      'missing\\u001b.json: there is no such file',
      '',
    ]);
    expect(stdout).toMatch(/^[\n -~]+$/);
    expect(stdout).toContain('Round  [2JNorth  Seat 1\n');
    expect(stdout).toContain('unfinished\nTo play: [2JNorth\n');
    expect(stdout).toContain('Round  One & Three  Two & Four\n');
  });
});

test('a 440 kB record of moves and undos replays in a 64 MB heap', async () => {
  const round = { ...WON, hands: ['TH 2C', 'KS'], moves: 'TH>N undo '.repeat(44_000) };
  const file = saved('undos.json', record({ rounds: [round] }));
  const { code, stdout } = await run(['--json', file], ['--max-old-space-size=64']);
  expect([code, JSON.parse(stdout).hands]).toEqual([0, ['TH 2C', 'KS']]);
});

test('replay stops quietly when its reader has gone', async () => {
  const child = start(Array(5).fill(saved('unread.json', TEXT)));
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});

test.each([
  [[], "missing required argument 'file'"],
  [['--jsno', 'game.json'], "unknown option '--jsno'\n(Did you mean --json?)"],
])('replay with %j is a usage error', async (args, problem) => {
  const stderr = `error: ${problem}\nSee kings-corner --help.\n`;
  expect(await run(args)).toEqual({ code: 2, stdout: '', stderr });
});
