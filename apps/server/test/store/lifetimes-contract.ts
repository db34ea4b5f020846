import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { liveThrough } from '../support/clock.ts';
import { Device, personAt, playedDay, soloGame } from '../support/device.ts';
import { dealtGame, everyoneLeaves, lobbyOf, visitor, WAY_OUT } from '../support/table.ts';
import { CODE, DAY_MS, roomAt } from './writes.ts';

async function exists({ store }, code) {
  return (await store.rooms.load(code, null)) !== 'unknown-table';
}

export function lifetimesContract(start) {
  test('after ten years all that people made is there, and an empty table is not', async () => {
    const server = await start();
    const { url } = server;
    const [ann, ben] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    const phone = await personAt(url, 'Ann', ann);
    await ann.play(WAY_OUT);
    const slow = await dealtGame(server, 2, { slow: true });
    const made = [
      await lobbyOf(url, 2),
      await lobbyOf(url, 1, { rules: { jokers: true } }),
      await lobbyOf(url, 1, { name: 'Sundays' }),
      await lobbyOf(url, 1, { call: 'https://call.example/us' }),
      await lobbyOf(url, 1),
    ];
    await made.at(-1)[0].do('chat', { id: 'a', text: 'Bring pie' });
    const [empty] = await lobbyOf(url, 1);
    const [solo, nobody] = [await personAt(url, 'Solo'), await personAt(url, 'Nobody')];
    await solo.do('addGames', { games: [soloGame(1)] });
    const daily = await personAt(url, 'Daily');
    await daily.do('addDays', { days: { '2026-12-05': playedDay() } });
    await everyoneLeaves(server, [ann, ben, ...slow, ...made.flat(), empty]);

    await liveThrough(server, 13 * DAY_MS);
    expect(await exists(server, empty.room.code)).toBe(true);
    await liveThrough(server, 3650 * DAY_MS);
    expect(await exists(server, empty.room.code)).toBe(false);
    for (const [{ room }] of made) expect(await exists(server, room.code), room.code).toBe(true);
    await (await visitor(url, slow[0].room.code, slow[0].secret)).play('8H>N');

    expect(await daily.do('days')).toEqual({ days: { '2026-12-05': playedDay() } });

    // No cookie lasts that long, and the token in storage gets the device a new one.
    phone.cookie = '';
    expect((await phone.open(ann.room.code)).id).toBe(ann.id);
    expect([(await phone.do('record')).wins, (await solo.do('record')).wins]).toEqual([1, 1]);
    expect([await nobody.person(), (await phone.person()).name]).toEqual([null, 'Ann']);
    expect(await new Device(url, { Cookie: phone.cookie }).person()).toMatchObject({ name: 'Ann' });
  });

  test('with KEEP_DAYS a table goes that long after its last change, and its games stay in records', async () => {
    const server = await start({ env: { KEEP_DAYS: '30' } });
    const [ann, ben] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    const phone = await personAt(server.url, 'Ann', ann);
    await liveThrough(server, 29 * DAY_MS);
    await ann.play(WAY_OUT);
    await everyoneLeaves(server, [ann, ben]);
    await liveThrough(server, 29 * DAY_MS);
    expect(await exists(server, ann.room.code)).toBe(true);
    await liveThrough(server, 2 * DAY_MS);
    expect(await exists(server, ann.room.code)).toBe(false);
    expect(await phone.do('games')).toMatchObject({ games: [{ table: null, isOnDevice: false }] });
  });

  test.each([730, -730])(
    'a clock that is set by %i days, and then right, ends no life early',
    async (days) => {
      const server = await start();
      const phone = await personAt(server.url, 'Ann');
      await server.store.rooms.save(roomAt(1), []);
      for (const ms of [days * DAY_MS, -days * DAY_MS]) {
        server.clock.jump(ms);
        await server.store.sweep();
      }
      expect([await exists(server, CODE), (await phone.person()).name]).toEqual([true, 'Ann']);
      await liveThrough(server, 15 * DAY_MS);
      expect(await exists(server, CODE)).toBe(false);
    },
  );

  test('a store of many slices is swept to its end', async () => {
    const server = await start();
    const { rooms, db } = server.store;
    for (const number of range(210)) await rooms.save(roomAt(1, { code: `${number}` }), []);
    await liveThrough(server, 15 * DAY_MS);
    expect(await db.selectFrom('rooms').select('code').execute()).toEqual([]);
  });
}
