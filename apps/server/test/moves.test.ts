import { replayRecord } from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { connect } from './support/client.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  gameOf,
  hangUp,
  lobbyOf,
  member,
  playGame,
  settled,
  WAY_OUT,
} from './support/table.ts';

test('four partners play to a winner, and the record replays to the same score', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '100' } });
  const clients = await gameOf(url, 4, { teams: 2, rules: { preset: 'family' } });
  await playGame(clients);

  const { code, game } = clients[0].room;
  const response = await fetch(`${url}/api/tables/${code}/games/1`);
  const replayed = replayRecord(await response.text()).rounds.at(-1).game;
  expect(game.sheet.length).toBeGreaterThan(1);
  expect(replayed.sheet).toEqual(game.sheet);
  expect(replayed.winners).toEqual(game.winners);
});

test('a wrong, repeated or malformed move gets a coded answer and changes nothing', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  const watcher = await member(server.url, ann.room.code, 'Wes', true);
  const first = { id: 'first', after: ann.state.play.last };
  await ann.move('8H>N', first);
  await settled([ann, ben, watcher]);
  const before = await server.store.rooms.load(ann.room.code, null);

  for (const [client, action, fields, ok, code] of [
    [ben, 'end', {}, false, 'not-your-turn'],
    [watcher, 'end', {}, false, 'not-seated'],
    [ann, '7C>N', {}, false, 'card-not-held'],
    [ann, '6H>N', {}, false, 'does-not-fit'],
    [ann, '7S>NE', {}, false, 'corner-needs-king'],
    [ann, '8H>N', first, true, 'repeat'],
    [ann, '7S>N', { after: first.after }, false, 'stale'],
    [ann, 'shuffle', {}, false, 'bad-intent'],
    [ann, '7S>N', { id: 7 }, false, 'bad-intent'],
  ]) {
    const answer = await client.move(action, fields);
    expect(answer).toMatchObject({ ok, code });
    expect(answer.snapshot).toBeUndefined();
  }
  expect(await server.store.rooms.load(ann.room.code, null)).toEqual(before);
});

test('a double tap on End turn, and an intent resent a turn later, have one effect', async () => {
  const [ann, ben] = await dealtGame(await testServer(), 2);
  const tap = (id) => ({ id, after: ann.state.play.last, action: 'end' });
  const taps = [tap('one'), tap('two')];
  const answers = await Promise.all(taps.map((intent) => ann.send('move', intent)));
  expect(answers.map(({ code }) => code)).toEqual([undefined, 'stale']);

  await ben.sync();
  await ben.play('end');
  expect(await ann.send('move', taps[0])).toEqual({ ok: true, code: 'repeat' });
  await ann.refused('stale', 'move', taps[1]);
  expect([ann.view.turn, ann.view.turns.length]).toEqual([0, 3]);
});

test('a move made offline does not land once the turn has come round again', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2, { timer: 10 });
  const offline = { id: 'offline', after: ann.state.play.last, action: '8H>N' };
  await hangUp(server, ann);
  server.clock.advance(10_000);
  await ben.until(({ view }) => view.turn === 1);
  await ben.play('end');

  const back = await comeBack(server, ann);
  await back.refused('stale', 'move', offline);
  expect([back.view.turn, back.state.play.piles.N]).toEqual([0, '9S']);
});

test('moves sent ahead land in order, and one refusal voids those after it', async () => {
  const [ann] = await dealtGame(await testServer(), 2);
  const ids = [ann.state.play.last, 'a', 'b', 'c', 'd'];
  const answers = await Promise.all(
    ['8H>N', '7S>N', '6H>E', 'end'].map((action, index) =>
      ann.move(action, { after: ids[index], id: ids[index + 1] }),
    ),
  );
  expect(answers.map(({ code }) => code)).toEqual([undefined, undefined, 'does-not-fit', 'stale']);
  expect(ann.state.play.piles.N).toBe('9S 8H 7S');
});

test('an intent sent right behind `open` or `create` is for that table', async () => {
  const { url } = await testServer();
  const [ann] = await lobbyOf(url, 1);
  const ben = await connect(url);
  await Promise.all([
    ben.do('create', { secret: ben.secret, name: 'Ben' }),
    ben.do('bot', { level: 'easy' }),
  ]);
  expect(ben.room.seats).toHaveLength(2);

  await Promise.all([ben.open(ann.room.code), ben.do('join', { name: 'Benny' })]);
  expect(ben.room.people.map(({ name }) => name)).toEqual(['Ann', 'Benny']);
});

test('a move is told even if its id is that of the move before it', async () => {
  const [ann, ben] = await dealtGame(await testServer(), 2);
  await ann.move('end', { id: '1' });
  await ben.sync();
  await ben.move('end', { id: '1' });
  await ann.sync();
  expect([ann.view.turn, ben.view.turn]).toEqual([0, 0]);
});

test('undo works across a reconnect, and stops at the start of the turn', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  const dealt = ann.view;
  await ann.play('8H>N 7S>N');
  await hangUp(server, ann);

  const back = await comeBack(server, ann);
  await back.play('undo undo');
  await ben.sync();
  expect(back.view).toEqual(dealt);
  expect(ben.view.turns).toEqual(dealt.turns);
  expect(await back.move('undo')).toMatchObject({ code: 'nothing-to-undo' });
});

test('the next round waits for everyone, and a late “ready” cannot skip a result', async () => {
  const [ann, ben] = await dealtGame(await testServer(), 2);
  await ann.refused('round-in-play', 'ready', { round: 1 });
  await ann.play(WAY_OUT);
  await ann.do('ready', { round: 1 });
  await ben.sync();
  expect(ben.room.seats.map(({ ready }) => ready)).toEqual([true, false]);
  expect(ben.room.game.result).toMatchObject({ ended: 'out', out: 0 });

  await ben.do('ready', { round: 1 });
  await ann.until(({ room }) => room.game.round === 2);
  expect(await ann.send('ready', { round: 1 })).toEqual({ ok: true, code: 'repeat' });
  expect(await ann.send('deal', { round: 1 })).toEqual({ ok: true, code: 'repeat' });
});

test.each([
  ['player-count', 1, {}],
  ['uneven-teams', 3, { teams: 2 }],
  ['hand-too-large', 4, { rules: { handSize: 12, dealtKings: 'toCorner' } }],
])('a game that cannot be dealt is refused: %s', async (code, players, settings) => {
  const [ann] = await lobbyOf((await testServer()).url, players, settings);
  await ann.refused(code, 'start');
  expect(ann.room.game).toBeNull();
});

test('an option that is unknown or out of range is refused by name', async () => {
  const [ann] = await lobbyOf((await testServer()).url, 1);
  for (const [rules, named] of [
    [{ handSize: 14 }, 'rules.handSize'],
    [{ wild: true }, 'wild'],
  ]) {
    const answer = await ann.send('configure', { rules });
    expect(answer).toMatchObject({ code: 'bad-intent', detail: expect.stringContaining(named) });
  }
});
