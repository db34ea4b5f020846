import { PERSON_LIMITS } from '@kings-corner/protocol';
import { historySchema, standingsSchema } from '@kings-corner/protocol/person';
import { range } from '@kings-corner/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addTableGame } from '../../src/store/games.ts';
import { replaceIn } from '../store/writes.ts';
import { stackDeck } from '../support/deck.ts';
import { personAt, soloGame } from '../support/device.ts';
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

export function recordContract(start) {
  test('a game joins the record once, handed in before or after, and outlives its table', async () => {
    const server = await start();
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
    expect(await bens.do('games')).toMatchObject({
      games: [{ ...game, review: expect.any(String) }],
    });
    await ann.do('delete');
    expect(await bens.do('games')).toMatchObject({
      games: [{ ...game, table: null, review: null }],
    });
  });

  test('a game that ends as its seat is handed in is not missed', async () => {
    const server = await start();
    const [ann] = await dealtGame(server, 2, ONE_ROUND);
    const device = await personAt(server.url, 'Ann');
    await ann.play('8H>N 7S>N');
    await Promise.all([ann.play('6H>N'), device.adopt(ann)]);
    expect((await device.do('record')).games).toBe(1);
  });

  test('a last move whose transaction fails puts nothing in the record', async () => {
    let isFull = false;
    const failing = (work) => async (db) => {
      const result = await work(db);
      if (isFull) throw new Error('The disk is full');
      return result;
    };
    const wrapEngine = (engine) => ({
      ...engine,
      transaction: (isolation, work) => engine.transaction(isolation, failing(work)),
    });
    const server = await start({ wrapEngine });
    const [ann] = await dealtGame(server, 2, ONE_ROUND);
    const device = await personAt(server.url, 'Ann', ann);
    await ann.play('8H>N 7S>N');
    isFull = true;
    expect(await ann.move('6H>N')).toMatchObject({ ok: false });
    expect((await device.do('record')).games).toBe(0);
  });

  test('rivals go by who they are: two of one name are two, and one of two names is one', async () => {
    const server = await start();
    const [ann, ben] = [await personAt(server.url, 'Ann'), await personAt(server.url, 'Ben')];
    for (const [name, person] of [
      ['Ben', ben],
      ['Ben', null],
      ['Benjamin', ben],
    ]) {
      const [own, other] = await dealtGame(server, 2, ONE_ROUND);
      await Promise.all([ann.adopt(own), person?.adopt(other), other.do('join', { name })]);
      server.clock.advance(1000);
      await own.play(WAY_OUT);
    }
    expect((await ann.do('record')).rivals).toMatchObject([
      { name: 'Benjamin', games: 2 },
      { name: 'Ben', games: 1 },
    ]);
  });

  test('partnerships and computers have standings, and an abandoned game only a history', async () => {
    const server = await start();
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
  });

  test('a table’s history comes in pages, and a damaged result spoils only itself', async () => {
    const server = await start();
    const [ann] = await dealtGame(server, 2);
    const { code } = ann.room;
    await server.store.transaction(async ({ db }) => {
      for (const index of range(25)) {
        const result = { ...soloGame(1).result, number: index + 1 };
        await addTableGame(db, { code, result }, new Map());
      }
    });
    await replaceIn(server.store, 'games', 'result', '"number":3,', '"number":4,');

    const first = await get(server, ann, 'history');
    expect([first.games.length, first.games[0].number, first.next]).toEqual([20, 25, 6]);
    const { games, next } = await get(server, ann, `history?before=${first.next}`);
    expect([games.map(({ number }) => number), next]).toEqual([[5, 4, 2, 1], null]);
  });

  test('a full record takes no more from a device', async () => {
    const limit = vi.spyOn(PERSON_LIMITS, 'deviceGames', 'get').mockReturnValue(20);
    onTestFinished(() => limit.mockRestore());
    const device = await personAt((await start()).url, 'Ann');
    await device.do('addGames', { games: range(20).map((day) => soloGame(day)) });
    expect(await device.call('addGames', { games: [soloGame(20)] })).toBe('too-many-games');
    expect((await device.do('record')).games).toBe(20);
  });

  test('a device’s result with absurd figures, or text that no column takes, is no fault', async () => {
    const server = await start();
    const device = await personAt(server.url, 'Ann');
    const game = soloGame(1);
    const [own, bot] = game.result.players;
    const other = { ...bot, name: 'a\0b', bot: null, team: 2 ** 50, rounds: -(2 ** 50) };
    const withPlayers = (players) => ({
      games: [{ ...game, result: { ...game.result, players } }],
    });
    expect(await device.call('addGames', withPlayers([own, { ...bot, id: '\0' }]))).toBe(
      'bad-request',
    );
    await device.do('addGames', withPlayers([own, other, other]));
    expect((await device.do('record')).rivals).toHaveLength(1);
  });

  test('games from a device join the record once each, in the order they were played', async () => {
    const device = await personAt((await start()).url, 'Ann');
    const games = range(25).map((day) => soloGame(day + 1, day !== 20 && day !== 21));
    const redated = { ...soloGame(99), id: games[0].id };
    for (const sent of [games.slice(10), games.slice(0, 15), [redated, games[3], games[3]]]) {
      await device.do('addGames', { games: sent });
    }
    const record = await device.do('record');
    expect(record).toMatchObject({
      games: 25,
      wins: 23,
      streak: 3,
      bestStreak: 20,
      cardsLeft: 0.24,
    });
    expect(record.rivals).toMatchObject([{ bot: 'hard', games: 25, wins: 23, theirWins: 2 }]);
    expect(record.form.map(({ cardsLeft }) => cardsLeft).join('')).toBe('00000000000000033000');

    const first = await device.do('games');
    const second = await device.do('games', { before: first.next });
    const listed = [...first.games, ...second.games];
    expect([first.games.length, second.next]).toEqual([20, null]);
    expect(listed.map(({ result }) => result)).toEqual(games.map(({ result }) => result).reverse());
    expect(listed[0]).toMatchObject({ table: null, isOnDevice: true, review: null });
  });
}
