import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { testServer } from '../../server/test/support/server.ts';
import {
  dealtGame,
  eventually,
  lobbyOf,
  member,
  seatNames,
  WAY_OUT,
} from '../../server/test/support/table.ts';
import { BotError, play } from '../src/index.ts';

const first = ({ moves }) => moves[0];
const linkTo = ({ url }, { room }) => `${url}/t/${room.code}`;
const untilSeated = (host, count) => host.until(({ room }) => room.seats.length === count);

/** A bot that stops with the test. */
function bot(link, choose = first, options = {}) {
  const stop = new AbortController();
  const playing = play(link, choose, { signal: stop.signal, ...options });
  const settled = playing.catch(() => {});
  onTestFinished(async () => {
    stop.abort();
    await settled;
  });
  return playing;
}

/** Ann is on turn and can go out in three moves, which ends the game. The link is to her seat. */
async function annsGame(server) {
  const [ann, ben] = await dealtGame(server, 2, { rules: { rounds: 1 } });
  return { ann, ben, link: `${linkTo(server, ann)}?lang=es#me=${ann.secret}` };
}

const wayOut = ({ moves }) => WAY_OUT.split(' ').find((move) => moves.includes(move));

test.each([
  [2, { rules: { preset: 'family', jokers: true, rounds: 2, handSize: 4 } }],
  [4, { rules: { preset: 'boxed', openPartners: true, rounds: 1, handSize: 4 }, teams: 2 }],
  [2, { rules: { preset: 'chips', mustPlay: 'all', rounds: 2, handSize: 4 }, slow: true }],
])('%i bots play a game under %j, at a sub-path', async (count, settings) => {
  const server = await testServer({ env: { PUBLIC_URL: 'http://127.0.0.1/cards/' } });
  const [host] = await lobbyOf(server.url, 1, settings);
  await host.do('unseat', { player: host.id });
  const link = `Come: ${server.url}/cards/t/${host.room.code}?lang=es, at 7`;
  const bots = Array.from({ length: count }, () => bot(link));
  await Promise.race([...bots, untilSeated(host, count)]);
  await host.do('start');

  const results = await Promise.all(bots);
  await host.sync();
  const { winners, sheet } = host.room.game;
  expect(sheet).toHaveLength(settings.rules.rounds);
  for (const result of results) expect(result).toMatchObject({ winners, totals: host.view.totals });
  const winningSeats = host.room.seats.filter(({ team }) => winners.includes(team));
  expect(results.filter(({ won }) => won)).toHaveLength(winningSeats.length);
});

test('a seat link plays that seat, and the chooser sees what the seat does', async () => {
  const { link } = await annsGame(await testServer());
  const turns = [];
  const result = await bot(link, (turn) => {
    turns.push(turn);
    return wayOut(turn);
  });
  expect(result).toMatchObject({ won: true, winners: [0] });
  expect(turns[1]).toMatchObject({
    moves: ['7S>N', 'end'],
    piles: { N: ['9S', '8H'], NE: [] },
    seat: 0,
    teams: [0, 1],
    handSizes: [2, 3],
    log: ['8H>N'],
    rules: { handSize: 3 },
  });
});

test('a choice is dropped if another device has undone the move before it', async () => {
  const { ann, link } = await annsGame(await testServer());
  const chosen = [];
  await bot(link, async (turn) => {
    if (chosen.push(wayOut(turn)) === 2) {
      await ann.until(({ view }) => view.hand.length === 2);
      await ann.play('undo');
    }
    return chosen.at(-1);
  });
  expect(chosen).toEqual(['8H>N', '7S>N', '8H>N', '7S>N', '6H>N']);
});

test('a move that a pause refused is made after it', async () => {
  const server = await testServer();
  const { ann, link } = await annsGame(server);
  const sent = [];
  server.io.on('connection', (socket) => socket.onAny((name) => sent.push(name)));
  const playing = bot(link, async (turn) => {
    if (!sent.includes('move')) await ann.do('pause', { paused: true });
    return wayOut(turn);
  });
  await eventually(() => expect(sent).toContain('move'));
  await ann.do('pause', { paused: false });
  expect(await playing).toMatchObject({ won: true });
  expect(sent).toEqual(['open', 'move', 'move', 'move', 'move']);
});

test('it carries on after the server restarts', async () => {
  const server = await testServer();
  const { link } = await annsGame(server);
  let restarted = null;
  const result = await bot(link, async (turn) => {
    if (turn.hand.length === 2 && !restarted) {
      await server.stop();
      restarted = testServer({ dataDir: server.dataDir, env: { PORT: String(server.port) } });
    }
    return wayOut(turn);
  });
  expect(result).toMatchObject({ won: true });
});

test('it waits out `too-fast`', async () => {
  const roomy = await testServer();
  const { link } = await annsGame(roomy);
  await roomy.stop();
  // Three intents in a window: `open` and two moves.
  await testServer({
    dataDir: roomy.dataDir,
    env: { PORT: String(roomy.port), LIMIT_SCALE: '0.016' },
  });
  let choices = 0;
  const result = await bot(link, (turn) => {
    choices += 1;
    return wayOut(turn);
  });
  expect(result).toMatchObject({ won: true });
  expect(choices).toBeGreaterThan(3);
});

test('a watcher’s seat link sits down, and a secret keeps its seat', async () => {
  const server = await testServer();
  const [host] = await lobbyOf(server.url, 1);
  const watcher = await member(server.url, host.room.code, 'Wes', true);
  bot(`${linkTo(server, host)}#me=${watcher.secret}`);
  await untilSeated(host, 2);
  const options = { name: 'Robo', secret: randomUUID() };
  bot(linkTo(server, host), first, options);
  await untilSeated(host, 3);
  bot(linkTo(server, host), first, options);
  await eventually(() => expect(server.io.sockets.sockets.size).toBe(5));
  await host.sync();
  expect(seatNames(host)).toEqual(['Ann', 'Wes', 'Robo']);
});

test.each([['QC>N'], ['undo'], [undefined]])('the choice %j is an error', async (choice) => {
  const { link } = await annsGame(await testServer());
  const failure = await bot(link, () => choice).catch((error) => error);
  expect(failure).toBeInstanceOf(BotError);
  expect(failure.code).toBe('illegal-choice');
  expect(failure.message).toMatch(new RegExp(`${choice}.*: 8H>N end$`));
});

test('a chooser’s own error comes through', async () => {
  const { link } = await annsGame(await testServer());
  const error = new Error('No idea');
  await expect(bot(link, () => Promise.reject(error))).rejects.toBe(error);
});

test.each([[undefined], ['KQ7M-42XF'], ['http://127.0.0.1/t/KQ7M'], ['http://a:b/t/KQ7M42XF']])(
  '%j is no link',
  (link) => expect(bot(link)).rejects.toMatchObject({ code: 'bad-link' }),
);

test('it says why it cannot come in', async () => {
  const server = await testServer();
  const [host] = await lobbyOf(server.url, 7);
  const link = linkTo(server, host);
  const fails = (code, playing) => expect(playing).rejects.toMatchObject({ code });
  await fails('unknown-table', bot(`${server.url}/t/CCCCCCCC`));
  await fails('dead-link', bot(`${link}#me=${randomUUID()}`));
  await fails('bad-name', bot(link, first, { name: ' ' }));
  await fails('bad-intent', bot(link, first, { secret: 'short' }));
  await member(server.url, host.room.code, 'Hana');
  await fails('table-full', bot(link));
  await host.do('configure', { locked: true });
  await fails('locked', bot(link));
  await server.stop();
  await fails('offline', bot(link));
});

test.each([
  ['removed', 'remove', {}],
  ['removed', 'remove', { lock: true }],
  ['unknown-table', 'delete', {}],
])('it ends as %s on %s %j, and disconnects', async (code, intent, fields) => {
  const server = await testServer();
  const [host] = await lobbyOf(server.url, 1);
  const playing = bot(linkTo(server, host));
  await untilSeated(host, 2);
  await host.do(intent, { member: host.room.seats[1].id, ...fields });
  await expect(playing).rejects.toMatchObject({ code });
  await eventually(() => expect(server.io.sockets.sockets.size).toBe(1));
});
