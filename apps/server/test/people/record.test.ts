import { PERSON_LIMITS } from '@kings-corner/protocol';
import { historySchema, standingsSchema } from '@kings-corner/protocol/person';
import { range } from '@kings-corner/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stackDeck } from '../support/deck.ts';
import { personAt, soloGame } from '../support/device.ts';
import { testServer } from '../support/server.ts';
import { dealtGame, EASY_DEAL, settled, WAY_OUT } from '../support/table.ts';

const ONE_ROUND = { rules: { rounds: 1 } };

async function get({ url }, { room }, path) {
  return (await fetch(`${url}/api/tables/${room.code}/${path}`)).json();
}

async function rematch(server, clients) {
  stackDeck(server, {
    ...EASY_DEAL,
    hands: EASY_DEAL.hands.slice(0, clients[0].room.seats.length),
  });
  await clients[0].do('start');
  await settled(clients);
}

test('a game joins the record once, adopted before or after, and outlives its table', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2, ONE_ROUND);
  const { code } = ann.room;
  const anns = await personAt(server.url, 'Ann', ann);
  await ann.play(WAY_OUT);
  await ben.do('join', { name: 'Benjamin' });
  const bens = await personAt(server.url, 'Ben', ben);
  await anns.do('forgetTable', { code });
  await anns.adopt(ann);

  const won = { games: 1, wins: 1, streak: 1, cardsLeft: 0, partners: [] };
  const rivals = [{ name: 'Ben', bot: null, games: 1, wins: 1, theirWins: 0 }];
  expect(await anns.do('record')).toMatchObject({ ...won, rivals });
  expect(await bens.do('record')).toMatchObject({ games: 1, wins: 0, cardsLeft: 3 });
  const game = { table: { code, namedAfter: 'Ann' }, you: ben.id, result: { number: 1 } };
  expect(await bens.do('games')).toMatchObject({ games: [{ ...game, hasReplay: true }] });
  await ann.do('delete');
  expect(await bens.do('games')).toMatchObject({ games: [{ ...game, hasReplay: false }] });
});

test.each(['save', 'edit'])(
  'a game that ends during an adoption is not missed, when the %s comes second',
  async (held) => {
    let overtake = null;
    const late = (store) => async (write) => {
      const first = overtake;
      overtake = null;
      await first?.();
      return store[held](write);
    };
    const server = await testServer({ wrapStore: (store) => ({ ...store, [held]: late(store) }) });
    const [ann] = await dealtGame(server, 2, ONE_ROUND);
    const device = await personAt(server.url, 'Ann');
    await ann.play('8H>N 7S>N');
    const steps = { save: () => ann.play('6H>N'), edit: () => device.adopt(ann) };
    overtake = steps[held === 'save' ? 'edit' : 'save'];
    await steps[held]();
    expect([overtake, (await device.do('record')).games]).toEqual([null, 1]);
  },
);

test('a last move that is not saved puts nothing in the record', async () => {
  let isFull = false;
  const save = (store) => async (write) => (isFull ? 'unavailable' : store.save(write));
  const server = await testServer({ wrapStore: (store) => ({ ...store, save: save(store) }) });
  const [ann] = await dealtGame(server, 2, ONE_ROUND);
  const device = await personAt(server.url, 'Ann', ann);
  await ann.play('8H>N 7S>N');
  isFull = true;
  expect(await ann.move('6H>N')).toMatchObject({ code: 'unavailable' });
  expect((await device.do('record')).games).toBe(0);
});

test('partnerships and computers have standings, and an abandoned game only a history', async () => {
  const server = await testServer();
  const clients = await dealtGame(server, 3, { ...ONE_ROUND, teams: 2, bots: ['easy'] });
  const [ann] = clients;
  const device = await personAt(server.url, 'Ann', ann);
  await ann.play(WAY_OUT);
  await rematch(server, clients);
  await ann.do('lobby', { game: 2 });
  await rematch(server, clients);
  await ann.play(WAY_OUT);

  const bot = { name: ann.room.seats[3].name, bot: 'easy' };
  const standings = await get(server, ann, 'standings');
  expect(standingsSchema.parse(standings)).toEqual(standings);
  expect(standings).toMatchObject({
    partnerships: [
      { players: [{ name: 'Ann' }, { name: 'Cleo' }], games: 2, wins: 2 },
      { players: [{ name: 'Ben' }, bot], games: 2, wins: 0 },
    ],
    computers: [{ ...bot, games: 2, wins: 0 }],
  });
  expect(await device.do('record')).toMatchObject({
    games: 2,
    partners: [{ name: 'Cleo', games: 2, wins: 2 }],
    rivals: [{ name: 'Ben' }, bot],
  });

  const history = await get(server, ann, 'history');
  expect(historySchema.parse(history)).toEqual(history);
  expect(history.games.map(({ ending }) => ending)).toEqual(['rounds', 'abandoned', 'rounds']);
  const released = await get(server, ann, 'games');
  expect(released.map(({ number }) => number)).toEqual([1, 3]);
  expect(Object.keys(released[0])).toEqual(['number', 'endedAt', 'scoring', 'teams']);
});

test('a table’s history comes in pages, and a damaged result spoils only itself', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 2);
  const { code } = ann.room;
  const texts = range(25).map((index) =>
    JSON.stringify({ ...soloGame(1).result, number: index + 1 }),
  );
  const lines = texts.with(2, '{"num').map((text) => ({ list: 'results', text }));
  const stored = await server.store.load(code);
  await server.store.save({ ...stored, code, version: stored.version + 1, lines });

  const first = await get(server, ann, 'history');
  expect([first.games.length, first.games[0].number, first.next]).toEqual([20, 25, 6]);
  const { games, next } = await get(server, ann, `history?before=${first.next}`);
  expect([games.map(({ number }) => number), next]).toEqual([[5, 4, 2, 1], null]);
});

test('a full record is read whole, takes no more from a device, and still takes a repeat', async () => {
  const limit = vi.spyOn(PERSON_LIMITS, 'games', 'get').mockReturnValue(120);
  onTestFinished(() => limit.mockRestore());
  const device = await personAt((await testServer()).url, 'Ann');
  for (const batch of range(6)) {
    await device.do('addGames', { games: range(20).map((day) => soloGame(20 * batch + day)) });
  }
  expect(await device.call('addGames', { games: [soloGame(120)] })).toBe('too-many-games');
  await device.do('addGames', { games: [soloGame(7)] });
  expect((await device.do('record')).games).toBe(120);
});

test('games from a device join the record once each, in the order they were played', async () => {
  const device = await personAt((await testServer()).url, 'Ann');
  const games = range(25).map((day) => soloGame(day + 1, day !== 20 && day !== 21));
  const redated = { ...soloGame(99), id: games[0].id };
  for (const sent of [games.slice(10), games.slice(0, 15), [redated, games[3], games[3]]]) {
    await device.do('addGames', { games: sent });
  }
  const record = await device.do('record');
  expect(record).toMatchObject({ games: 25, wins: 23, streak: 3, bestStreak: 20, cardsLeft: 0.24 });
  expect(record.rivals).toMatchObject([{ bot: 'hard', games: 25, wins: 23, theirWins: 2 }]);
  expect(record.form.map(({ cardsLeft }) => cardsLeft).join('')).toBe('00000000000000033000');

  const first = await device.do('games');
  const second = await device.do('games', { before: first.next });
  const listed = [...first.games, ...second.games];
  expect([first.games.length, second.next]).toEqual([20, null]);
  expect(listed.map(({ result }) => result)).toEqual(games.map(({ result }) => result).reverse());
  expect(listed[0]).toMatchObject({ table: null, hasReplay: false });
});
