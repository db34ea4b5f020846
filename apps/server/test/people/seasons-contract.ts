import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import { seasonSchema, seasonsSchema } from '@kings-corner/protocol/person';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { stackDeck } from '../support/deck.ts';
import { personAt } from '../support/device.ts';
import { addResults, resultOf } from '../support/results.ts';
import {
  comeBack,
  dealtGame,
  EASY_DEAL,
  elapse,
  goAway,
  lobbyOf,
  playGame,
  settled,
  visitor,
  WAY_OUT,
} from '../support/table.ts';

const ONE_ROUND = { rules: { rounds: 1 } };

function ask({ url }, { room }, path) {
  return fetch(`${url}/api/tables/${room.code}/${path}`);
}

async function get(server, client, path) {
  return (await ask(server, client, path)).json();
}

function inBrief(lines) {
  return lines.map(({ place, players, games, wins, roundsWon, points }) =>
    [place, players.map(({ name }) => name).join('+'), games, wins, roundsWon, points].join(' '),
  );
}

export function seasonsContract(start) {
  test('the owner starts a season, and the one before keeps its games and champions', async () => {
    const server = await start();
    const clients = await dealtGame(server, 3, { ...ONE_ROUND, teams: 2, bots: ['easy'] });
    const [ann, ben] = clients;
    const anns = await personAt(server.url, 'Ann', ann);
    await ann.do('newSeason');
    expect(ann.room.season).toBe(1);
    await ann.play(WAY_OUT);
    stackDeck(server, EASY_DEAL);
    await ann.do('start');
    await ben.refused('not-owner', 'newSeason');
    await ann.do('newSeason');
    await ann.do('newSeason');
    await settled(clients);
    expect([ben.room.season, ben.room.announcements.at(-1).deed]).toEqual([2, 'newSeason']);
    expect(await get(server, ann, 'seasons/2')).toMatchObject({ games: 0, players: [] });
    await ann.play(WAY_OUT);
    await ben.do('join', { name: 'Benny' });

    const bot = ann.room.seats[3].name;
    for (const number of [1, 2]) {
      const season = await get(server, ann, `seasons/${number}`);
      expect(seasonSchema.parse(season)).toEqual(season);
      expect(inBrief(season.players).sort()).toEqual(
        ['1 Ann 1 1 1 2', '1 Cleo 1 1 1 2', '3 Benny 1 0 0 0', `3 ${bot} 1 0 0 0`].sort(),
      );
      expect(inBrief(season.partnerships)).toEqual([
        '1 Ann+Cleo 1 1 1 2',
        `2 Benny+${bot} 1 0 0 0`,
      ]);
      const { games } = await get(server, ann, `history?season=${number}`);
      expect(games).toMatchObject([{ number, endedAt: season.from }]);
    }
    for (const path of ['seasons/3', 'seasons/x', 'history?season=0']) {
      expect((await ask(server, ann, path)).status).toBe(404);
    }

    await anns.do('forget');
    const past = await get(server, ben, 'seasons');
    expect(seasonsSchema.parse(past)).toMatchObject({
      current: 2,
      seasons: [{ number: 1, champions: [{ name: FORGOTTEN_NAME }, { name: 'Cleo' }] }],
    });
    expect(await (await ask(server, ben, 'results.csv')).text()).not.toContain('Ann');
  });

  test('rounds won are those in which a player went out', async () => {
    const server = await start();
    const clients = await lobbyOf(server.url, 3, { rules: { scoring: 'wins', target: 2 } });
    const [ann] = clients;
    await ann.do('start');
    await settled(clients);
    await playGame(clients);
    const { players } = await get(server, ann, 'seasons/1');
    const roundsOf = ({ id }) => players.find((line) => line.players[0].id === id).roundsWon;
    expect(ann.room.seats.map(roundsOf)).toEqual(ann.view.totals);
  });

  test('points go by place under any scoring, and a long race is measured in steps', async () => {
    const server = await start();
    const [ann] = await lobbyOf(server.url, 1);
    const names = ['Low', 'Mid', 'High'];
    await addResults(server, ann.room.code, [
      ...range(119).map((index) => resultOf(index + 1, names, [0, 10, 25])),
      resultOf(120, names, [0, 100, 900], 'chips'),
      resultOf(121, names, [1, 3, 3], 'wins'),
    ]);
    const { players, race } = await get(server, ann, 'seasons/1');
    expect(inBrief(players)).toEqual([
      '1 Low 121 119 0 357',
      '2 Mid 121 1 0 122',
      '3 High 121 2 0 5',
    ]);
    expect(race.after).toEqual([...range(41).map((mark) => mark * 3), 121]);
    expect(race.points.map((line) => [line[0], line[1], line.at(-1)])).toEqual([
      [0, 9, 357],
      [0, 3, 122],
      [0, 0, 5],
    ]);
  });

  test('undoing a claim takes the claimant’s games out of the member’s season', async () => {
    const server = await start();
    const [ann, ben] = await dealtGame(server, 2, ONE_ROUND);
    await ann.play(WAY_OUT);
    await goAway(server, ben, [ann]);
    const claimant = await visitor(server.url, ann.room.code);
    await claimant.do('claim', { member: ben.id });
    await ann.do('answerClaim', { claim: claimant.room.claim.id, agree: true });
    await elapse(server, 15_000, [ann, claimant]);
    await ann.do('start');
    await settled([ann, claimant]);
    await playGame([ann, claimant]);
    const back = await comeBack(server, ben);
    await back.do('reclaim');
    const { players } = await get(server, ann, 'seasons/1');
    expect(inBrief(players)).toContain('2 Ben 1 0 0 0');
  });

  test('the CSV is whole, suits its reader’s spreadsheet, and keeps names as text', async () => {
    const server = await start();
    const [ann] = await lobbyOf(server.url, 1);
    const names = ['=1+1', '@Al', '007', 'May 2', 'a;=B1', 'Jo "J", 2', 'Mary 2', 'ليلى 李'];
    await addResults(server, ann.room.code, [
      ...range(501).map((index) => resultOf(index + 2, ['Al'], [0])),
      resultOf(1, names, [-3, 1, 1, 1, 1, 1, 1, 9], 'pot'),
    ]);
    const read = async (query) => {
      const response = await ask(server, ann, `results.csv?${query}`);
      expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
      return Buffer.from(await response.arrayBuffer())
        .toString()
        .split('\r\n');
    };
    const lines = await read('');
    expect(lines).toHaveLength(1 + 501 + names.length + 1);
    expect(lines[0]).toBe(
      '\ufeffSeason,Game,Date,Player,Partners,Scoring,Final score,Won,Rounds won,Points',
    );
    const row = (name, rest) =>
      `1,1,2026-01-07 23:30,${name},,The pot: score the chips you win,${rest}`;
    const cells = ["'@Al", "'007", "'May 2", `"a;'=B1"`, '"Jo ""J"", 2"', 'Mary 2'];
    expect(lines.slice(-9, -1)).toEqual([
      row("'=1+1", '-3,0,0,0'),
      ...cells.map((name) => row(name, '1,0,0,1')),
      row('ليلى 李', '9,1,0,8'),
    ]);
    const german = await read('language=de&timeZone=Europe/Berlin');
    expect(german[0]).toMatch(/^\ufeffSaison;Spiel;/);
    expect(german.at(-2)).toMatch(/^1;1;2026-01-08 00:30;ليلى 李;/);
    for (const query of ['timeZone=Mars', 'locale=_', 'language=a&language=b']) {
      expect((await ask(server, ann, `results.csv?${query}`)).status).toBe(400);
    }
  });
}
