import { replayRecord } from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { healthOf, serving } from '../../apps/server/test/hosting/command.ts';
import { seatAll } from '../../apps/server/test/hosting/pages.ts';
import { connect } from '../../apps/server/test/support/client.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { eventually, visitor } from '../../apps/server/test/support/table.ts';
import { Ledger } from './support/ledger.ts';
import { FORGETFUL, startPostgres } from './support/postgres.ts';

const LONG_TIMER = 600;

/** Three processes on one PostgreSQL, and a lobby with one person on each. */
async function cluster(settings = {}) {
  const postgres = await startPostgres(FORGETFUL);
  const env = { DATABASE_URL: postgres.url, DATA_DIR: tempFolder(), LIMIT_SCALE: '100' };
  const servers = await Promise.all([1, 2, 3].map(() => serving(env)));
  const players = await seatAll(
    await Promise.all(servers.map(({ url }) => connect(url))),
    settings,
  );
  await players[0].until(({ room }) => room.people.every(({ present }) => present));
  return { postgres, servers, players };
}

/** Deals are random, so this deals again if the round is over within these first moves. */
async function gameUnderWay(players, moves) {
  await players[0].do('start');
  const ledger = new Ledger(players);
  await ledger.play(moves);
  const player = await ledger.nextPlayer();
  return player ? { ledger, player } : gameUnderWay(players, moves);
}

test('people on three processes play with a bot and a timer, and no turn is played twice', async () => {
  const { servers, players } = await cluster({ timer: 5, pace: 'quick' });
  const [host] = players;
  await host.do('bot', { level: 'hard' });
  const { ledger, player } = await gameUnderWay(players, 0);

  // All three processes see this turn run out, and all three see the bot's turns come due.
  const timedOut = player.view.turns.length - 1;
  await host.until(({ view }) => view.turn === null || view.turns.length - 1 > timedOut);
  await host.do('configure', { timer: LONG_TIMER });
  await players[1].do('chat', { id: 'a', text: 'Too slow!' });
  await ledger.play();

  ledger.expectKept({ timedOut });
  for (const { state } of players) expect(state.chat).toMatchObject([{ text: 'Too slow!' }]);
  const { code, game } = host.room;
  const record = await fetch(`${servers[2].url}/api/tables/${code}/games/${game.number}`);
  const { rounds } = replayRecord(await record.text());
  expect(rounds.map((round) => round.game.sheet)).toEqual([game.sheet]);
});

test('a player is helped from another process, and a third sees none of it', async () => {
  const { players } = await cluster({ rules: { mustPlay: 'none' } });
  const { player } = await gameUnderWay(players, 0);
  const [helper, other] = players.filter((one) => one !== player);
  await player.do('helpMe', { member: helper.id });
  await helper.until(({ state }) => state.play?.helpedHand === player.state.play.hand);
  await helper.do('point', { after: helper.state.play.last, action: 'end' });
  await player.until(({ state }) => state.play.pointed === 'end');
  await other.until(({ room }) => room.helping);

  await player.move('end');
  await helper.until(({ room, state }) => !room.helping && !state.play.helpedHand);
  expect(JSON.stringify(other.received)).not.toMatch(/helpedHand|pointed/);
});

test('when a process is killed in mid-move, its player carries on through another', async () => {
  const { servers, players } = await cluster();
  const { ledger, player } = await gameUnderWay(players, 3);
  const seat = players.indexOf(player);
  const send = ledger.prepare(player);
  await Promise.allSettled([send(player), servers[seat].kill()]);

  players[seat] = await visitor(servers[(seat + 1) % 3].url, player.room.code, player.secret);
  expect(await send(players[seat])).toMatchObject({ ok: true });
  expect(await send(players[seat])).toEqual({ ok: true, code: 'repeat' });
  await ledger.play();
  ledger.expectKept();
});

test('when PostgreSQL is killed in mid-move, nothing acknowledged is lost or applied twice', async () => {
  const { postgres, servers, players } = await cluster();
  const { ledger, player } = await gameUnderWay(players, 3);
  const send = ledger.prepare(player);
  const [answer] = await Promise.all([send(player), postgres.kill()]);
  expect([undefined, 'unconfirmed', 'unavailable']).toContain(answer.code);

  await postgres.start();
  for (const server of servers)
    await eventually(async () => expect(await healthOf(server)).toBe(200));
  expect(await send(player)).toMatchObject({ ok: true });
  await ledger.play();
  ledger.expectKept();
});

test('while PostgreSQL is down moves are refused, not queued, and cost no turn time', async () => {
  const { postgres, servers, players } = await cluster({ timer: LONG_TIMER });
  const { ledger, player } = await gameUnderWay(players, 3);
  const { version } = player.state;
  await postgres.kill();
  for (const server of servers)
    await eventually(async () => expect(await healthOf(server)).toBe(503));
  const refused = { ok: false, code: 'unavailable' };
  expect(await ledger.prepare(player)(player)).toEqual(refused);
  for (const each of players)
    expect(await each.send('chat', { id: 'a', text: '?' })).toEqual(refused);

  const restart = Date.now();
  const heard = players.map(({ received }) => received.length);
  await postgres.start();
  // Unasked, each is told of the new time, by a process whose own alarm follows the same sum.
  for (const [seat, each] of players.entries()) {
    await each.until(({ received, state }) => {
      const endsAt = Date.now() + state.play.remaining;
      return received.length > heard[seat] && endsAt >= restart + LONG_TIMER * 1000;
    });
    expect(each.state.version).toBe(version);
  }
  for (const server of servers)
    await eventually(async () => expect(await healthOf(server)).toBe(200));
  await ledger.play();
  ledger.expectKept();
  for (const { output } of servers) {
    expect(output()).toMatch(/Lost PostgreSQL.*PostgreSQL is back/s);
    expect(output()).not.toContain(player.room.code);
  }
});

test('a process that stops gracefully withdraws its people at once', async () => {
  const { servers, players } = await cluster();
  expect(await servers[1].kill('SIGTERM')).toBe(0);
  await players[0].until(({ room }) => !room.people[1].present);
  expect(players[0].room.people.map(({ present }) => present)).toEqual([true, false, true]);
});

test('the people of a process that died are away within half a minute', async () => {
  const { servers, players } = await cluster();
  const killedAt = performance.now();
  await servers[1].kill();
  await players[0].until(({ room }) => !room.people[1].present);
  expect(performance.now() - killedAt).toBeLessThan(30_000);
  expect(players[0].room.people.map(({ present }) => present)).toEqual([true, false, true]);
});

test('a process stops when it is told to, though PostgreSQL hangs', async () => {
  const { postgres, servers } = await cluster();
  postgres.signal('SIGSTOP');
  expect(await servers[0].kill('SIGTERM')).toBe(0);
});
