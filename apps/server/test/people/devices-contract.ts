import { randomUUID } from 'node:crypto';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { Device, linkOf, paired, personAt, tablesOf, wasClosed } from '../support/device.ts';
import { dealtGame, lobbyOf, visitor } from '../support/table.ts';

export function devicesContract(start) {
  test('signing a device out ends its unused invites, and none that is in use', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const ann = await phone.create('Ann');
    const { code } = ann.room;
    const [used, unused] = [
      await ann.send('invite', { name: 'Gran' }),
      await ann.send('invite', { name: 'Pop' }),
    ];
    await visitor(url, code, used.secret);
    await (await paired(phone)).do('signOut', { device: await phone.id() });
    expect((await visitor(url, code, used.secret)).id).toBe(used.member);
    expect((await visitor(url, code, unused.secret)).id).toBeNull();
  });

  test('stored secrets are handed in: one seat is the person’s, and by one person', async () => {
    const { url } = await start();
    const [ann, ben, cleo] = await lobbyOf(url, 3);
    const { code } = ann.room;
    const [one, two] = [new Device(url), new Device(url)];
    const wrong = [{ code: 'CFHJKLMQ' }, { code: '?' }, { secret: ann.id }];
    await one.do('handIn', {
      seats: wrong.map((part) => ({ code, secret: ann.secret, isOwn: true, ...part })),
    });
    expect([await one.person(), await tablesOf(one)]).toEqual([null, []]);

    for (const [client, isOwn] of [
      [cleo, false],
      [ann, true],
      [ben, true],
      [ann, true],
    ])
      await one.adopt(client, isOwn);
    await two.adopt(ann);
    const owned = async (device) =>
      (await device.do('seats', { code })).seats
        .map(({ name, isOwn }) => `${name} ${isOwn}`)
        .sort();
    expect([await owned(one), await owned(two)]).toEqual([
      ['Ann true', 'Ben false', 'Cleo false'],
      ['Ann false'],
    ]);
    expect([(await one.person()).name, await two.person()]).toEqual(['Ann', null]);
  });

  test('signing a device out ends its sockets, tokens and links, also at a table off the list', async () => {
    const server = await start();
    const [ann, ben] = await dealtGame(server, 2);
    const { code } = ann.room;
    const phone = await personAt(server.url, 'Ann', ann);
    expect(await phone.call('signOut', { device: await phone.id() })).toBe('last-device');
    const laptop = await paired(phone);
    const [tab, staying] = [await phone.open(code), await laptop.open(code)];
    const [made, kept] = [await linkOf(tab), await linkOf(staying)];
    await laptop.do('forgetTable', { code });
    expect(await tablesOf(phone)).toMatchObject([]);

    const { cookie, token } = phone;
    await laptop.do('signOut', { device: await phone.id() });
    await Promise.all([ann.until(wasClosed), tab.until(wasClosed)]);
    expect(await tab.open(code)).toEqual({ ok: false, code: 'signed-out' });
    for (const held of [
      { cookie, token },
      { cookie, token: randomUUID() },
      { cookie: '', token },
    ]) {
      const copy = Object.assign(new Device(server.url), held);
      const socket = await copy.connect();
      await socket.open(code);
      expect([socket.state?.room.you ?? null, await copy.call('tables')]).toEqual([
        null,
        'signed-out',
      ]);
    }
    for (const secret of [ann.secret, made])
      expect((await visitor(server.url, code, secret)).id).toBeNull();

    await staying.play('8H>N');
    expect([wasClosed(staying), wasClosed(ben)]).toEqual([false, false]);
    expect((await visitor(server.url, code, kept)).id).toBe(ann.id);
    await laptop.open(code);
    expect(await tablesOf(laptop)).toMatchObject([{ code }]);
  });

  test('a browser that keeps no storage stays one device, and all its tokens end with it', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const { room } = await phone.create('Ann');
    const laptop = await paired(phone);
    await phone.do('get');
    const tokens = [phone.token, ...range(12).map(() => randomUUID())];
    for (const token of tokens)
      expect((await Object.assign(phone, { token }).person()).devices).toHaveLength(2);
    await laptop.do('signOut', { device: await phone.id() });
    for (const token of tokens) {
      const tab = await Object.assign(new Device(url), { token }).connect();
      await tab.open(room.code);
      expect(tab.state?.room.you ?? null).toBeNull();
    }
  });
}
