import { coachRound, pointsLost } from '@kings-corner/bots/learned';
import { BOT_LEVELS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { replayRecord } from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { paired, personAt, soloGame } from '../support/device.ts';
import { dealtGame, EASY_DEAL, settled } from '../support/table.ts';

const EVER = { weeks: ['2000-01-03T00:00:00Z'] };
const KINGS_IN_THREE_CARDS = 3 / 13;

/** Ann lets a way out go, and Ben, who was dealt a king, takes his. */
async function blunderedGame(server) {
  const deal = { ...EASY_DEAL, hands: ['8H 7S 6H', 'KH 7C 6D'] };
  const [ann, ben] = await dealtGame(server, 2, { deal, rules: { rounds: 1 } });
  await ann.play('8H>N end');
  await settled([ann, ben]);
  await ben.play('KH>NE 7C>N 6D>N');
  const record = await (await fetch(`${server.url}/api/tables/${ann.room.code}/games/1`)).json();
  const lost = pointsLost(replayRecord(JSON.stringify(record)).rounds[0], 0);
  return { ann, ben, record, lost };
}

function gameWith(record, day, seat = 0) {
  const game = soloGame(day);
  const ids = seat === 0 ? ['m1', 'b2'] : ['b2', 'm1'];
  const teams = game.result.teams.map((team, index) => ({ ...team, ids: [ids[index]] }));
  return { ...game, result: { ...game.result, teams }, record };
}

function gameAgainst(bot, day, won) {
  const game = soloGame(day, won);
  const [own, other] = game.result.players;
  return { ...game, result: { ...game.result, players: [own, { ...other, bot }] } };
}

export function progressContract(start) {
  test('each player at a table has their own faults and kings, counted once', async () => {
    const server = await start();
    const { ann, ben, lost } = await blunderedGame(server);
    const anns = await personAt(server.url, 'Ann', ann);
    const bens = await personAt(server.url, 'Ben', ben);
    expect(lost).toBeGreaterThan(0);
    await Promise.all([anns.do('progress', EVER), anns.do('progress', EVER)]);
    await bens.do('progress', EVER);
    await ann.do('delete');

    const expected = expect.closeTo(KINGS_IN_THREE_CARDS);
    expect(await anns.do('progress', EVER)).toMatchObject({
      weeks: [{ rounds: 1, pointsLost: expect.closeTo(lost) }],
      kings: { rounds: 1, dealt: 0, expected },
      isPartial: false,
    });
    expect(await bens.do('progress', EVER)).toMatchObject({
      weeks: [{ rounds: 1, pointsLost: 0 }],
      kings: { rounds: 1, dealt: 1, expected },
    });
  });

  test.each([
    ['one turn', 'end'],
    ['every turn', null],
  ])('what the timer lost in %s is not put down to the person', async (_, own) => {
    const server = await start();
    const deal = { ...EASY_DEAL, hands: ['8H 7S 6H', 'KH QS JH'], stock: '5S TC 4H 4S' };
    const [ann, ben] = await dealtGame(server, 2, { deal, rules: { rounds: 1 }, timer: 30 });
    server.clock.advance(30_000);
    await ben.until(({ view }) => view.turn === 1);
    if (own) {
      await ben.play('end');
      await settled([ann, ben]);
      await ann.play(own);
      await settled([ann, ben]);
    }
    await ben.play(`KH>NE QS>NE JH>NE${own ? ' TC>NE' : ''}`);

    const record = await (await fetch(`${server.url}/api/tables/${ann.room.code}/games/1`)).json();
    const { findings } = coachRound(replayRecord(JSON.stringify(record)).rounds[0], 0);
    const costIn = (turn) => findings.find((one) => one.turn === turn).cost;
    expect(costIn(1)).toBeGreaterThan(0);
    const { weeks } = await (await personAt(server.url, 'Ann', ann)).do('progress', EVER);
    expect(weeks).toMatchObject(own ? [{ rounds: 1, pointsLost: expect.closeTo(costIn(2)) }] : []);
  });

  test('games fall in the caller’s own weeks, and are judged a few at a time', async () => {
    const server = await start();
    const { record, lost } = await blunderedGame(server);
    const device = await personAt(server.url, 'Ann');
    const unplayable = { ...record, rounds: [{ ...record.rounds[0], moves: 'KS>N' }] };
    const games = [
      gameWith(record, 7),
      ...range(10).map((index) => gameWith(record, 8 + index, 1)),
      gameWith(unplayable, 2),
      soloGame(3),
    ];
    await device.do('addGames', { games });

    // In New York the game at midnight UTC on Monday the 8th ended on Sunday.
    const weeks = ['01', '08', '15', '22'].map((day) => `2029-01-${day}T05:00:00.000Z`);
    expect(await device.do('progress', { weeks })).toMatchObject({ isPartial: true });
    expect(await device.do('progress', { weeks })).toMatchObject({
      weeks: [
        { start: weeks[0], rounds: 2, pointsLost: expect.closeTo(lost / 2) },
        { start: weeks[1], rounds: 7, pointsLost: 0 },
        { start: weeks[2], rounds: 2, pointsLost: 0 },
      ],
      kings: { rounds: 11, dealt: 10, expected: expect.closeTo(11 * KINGS_IN_THREE_CARDS) },
      isPartial: false,
    });
    expect(await device.call('progress', { weeks: ['Monday'] })).toBe('bad-request');
  });

  test('a device’s game reopens after a merge, is in the download, and goes with Forget me', async () => {
    const server = await start();
    const { record } = await blunderedGame(server);
    const [phone, laptop] = [await personAt(server.url, 'Ann'), await personAt(server.url, 'Ann')];
    const tooLong = { ...record, players: ['a'.repeat(50_000), 'b'] };
    expect(await phone.call('addGames', { games: [gameWith(tooLong, 1)] })).toBe('bad-request');
    await phone.do('addGames', { games: [gameWith(record, 1, 1)] });
    await paired(laptop, phone);

    const [{ review, seat }] = (await laptop.do('games')).games;
    const read = (path = '') => fetch(`${server.url}/api/reviews/${review}${path}`);
    expect([seat, await (await read()).json()]).toEqual([1, record]);
    expect((await (await read('/rounds/1')).json()).rounds).toEqual(record.rounds);
    expect((await read('/rounds/2')).status).toBe(404);
    expect((await laptop.do('export')).games).toMatchObject([{ record }]);
    await laptop.do('forget');
    expect((await read()).status).toBe(404);
  });

  test('the next level is suggested once one is beaten, until it is tried', async () => {
    const device = await personAt((await start()).url, 'Ann');
    let day = 0;
    const after = async (bot, results) => {
      const games = [...results].map((result) => gameAgainst(bot, ++day, result === 'W'));
      await device.do('addGames', { games });
      return (await device.do('progress', EVER)).stepUp;
    };
    const [beaten, next] = BOT_LEVELS;
    expect(await after(beaten, 'WWWW')).toBeNull();
    expect(await after(beaten, 'L')).toEqual({ beaten, next, games: 5, wins: 4 });
    expect(await after(beaten, 'LLLLLL')).toBeNull();
    expect(await after(beaten, 'WWWWWW')).toEqual({ beaten, next, games: 10, wins: 6 });
    expect(await after(next, 'L')).toBeNull();
    expect(await after('hard', 'WWWWW')).toBeNull();
  });
}
