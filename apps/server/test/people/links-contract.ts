import { expect, test } from 'vitest';
import { Device, deeds, linkOf, tablesOf, wasClosed } from '../support/device.ts';
import { comeBack, lobbyOf, visitor } from '../support/table.ts';

export function linksContract(start) {
  test('a seat link opens one seat on any device, again and again, and nothing else', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const [ann, elsewhere] = [await phone.create('Ann'), await phone.create('Ann')];
    const { code } = ann.room;
    const secret = await linkOf(ann);
    const tablet = new Device(url);
    for (const fields of [{ secret }, { secret }, {}])
      expect((await tablet.open(code, fields)).id).toBe(ann.id);
    await ann.sync();
    expect(deeds(ann)).toEqual(['newDevice']);
    expect((await visitor(url, code, secret)).id).toBe(ann.id);
    expect([await tablet.person(), (await tablet.open(elsewhere.room.code)).id]).toEqual([
      null,
      null,
    ]);
    expect(await tablesOf(tablet)).toMatchObject([{ code }]);
  });

  test('an invite makes its opener a person, whom its link outlasts', async () => {
    const { url } = await start();
    const [ann] = await lobbyOf(url, 1);
    const { secret, member: id } = await ann.send('invite', { name: 'Grandma' });
    const tablet = new Device(url);
    const grandma = await tablet.open(ann.room.code, { secret });
    expect([grandma.id, (await tablet.person()).name]).toEqual([id, 'Grandma']);
    const other = await new Device(url).open(ann.room.code, { secret });
    await (await tablet.open(ann.room.code)).do('endLinks', { member: id });
    await other.until(wasClosed);
    expect((await tablet.open(ann.room.code)).id).toBe(id);
    expect((await visitor(url, ann.room.code, secret)).id).toBeNull();
  });

  test('the owner ends a member’s links, with every device that came by one', async () => {
    const { url } = await start();
    const [ann, ben] = await lobbyOf(url, 2);
    const { code } = ann.room;
    const secret = await linkOf(ben);
    const devices = [new Device(url), new Device(url)];
    const tabs = [await devices[0].open(code, { secret }), await devices[1].open(code, { secret })];
    await ann.do('endLinks', { member: ben.id });
    await Promise.all(tabs.map((tab) => tab.until(wasClosed)));
    for (const device of devices) expect((await device.open(code)).id).toBeNull();
  });

  test('a revoked secret can look on, and cannot become a member', async () => {
    const server = await start();
    const [ann, ben] = await lobbyOf(server.url, 2);
    await ann.do('endLinks', { member: ben.id });
    await (await comeBack(server, ben)).refused('signed-out', 'join', { name: 'Ben' });
  });

  test('removal ends an invite’s link, even once its member is a regular again', async () => {
    const { url } = await start();
    const [ann] = await lobbyOf(url, 1);
    const { code } = ann.room;
    const { secret, member: id } = await ann.send('invite', { name: 'Gran' });
    const tablet = new Device(url);
    await tablet.open(code, { secret });
    await ann.do('remove', { member: id });
    expect((await tablet.join(code, 'Gran')).id).toBe(id);
    await ann.do('vouch', { member: id });
    expect((await visitor(url, code, secret)).id).toBeNull();
  });

  test('a program that ends its links keeps its own secret', async () => {
    const server = await start();
    const [ann] = await lobbyOf(server.url, 1);
    const secret = await linkOf(ann);
    await ann.do('endLinks', { member: ann.id });
    expect((await visitor(server.url, ann.room.code, secret)).id).toBeNull();
    expect((await comeBack(server, ann)).id).toBe(ann.id);
  });
}
