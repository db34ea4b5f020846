import { DAY_MS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { Device, paired, personAt, playedDay } from '../support/device.ts';

const LOST = playedDay({ attempt: 2, won: false, cardsLeft: 3, rivalCards: 0 });
const WON_LATE = playedDay({ attempt: 1 }, null);

function dateIn({ store }, days) {
  return new Date(store.clock.now() + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysContract(start) {
  test('two devices’ days are joined, are no games, and are nobody else’s', async () => {
    const { url } = await start();
    const [phone, other] = [await personAt(url, 'Ann'), await personAt(url, 'Ben')];
    const laptop = await paired(phone);
    await Promise.all([
      phone.do('addDays', { days: { '2026-12-05': LOST, '2026-12-06': WON_LATE } }),
      laptop.do('addDays', { days: { '2026-12-05': WON_LATE } }),
    ]);
    await phone.do('addDays', { days: { '2026-12-05': LOST } });
    const days = {
      '2026-12-05': { attempts: 2, best: WON_LATE.best, utcOffset: 0 },
      '2026-12-06': WON_LATE,
    };
    expect(await laptop.do('days')).toEqual({ days });
    const download = await laptop.do('export');
    expect(download).toMatchObject({ days, games: [] });
    expect(download.person.devices[0]).not.toHaveProperty('isThis');
    expect(await other.do('days')).toEqual({ days: {} });
    expect(await new Device(url).call('days')).toBe('no-person');
  });

  test('a merge keeps both persons’ days, and Forget me leaves none', async () => {
    const { url, store } = await start();
    const [old, added] = [await personAt(url, 'Ann'), await personAt(url, 'Annie')];
    await old.do('addDays', { days: { '2026-12-05': WON_LATE } });
    await added.do('addDays', { days: { '2026-12-05': LOST, '2026-12-06': LOST } });
    await paired(old, added);
    expect((await old.do('days')).days).toEqual({
      '2026-12-05': { attempts: 2, best: WON_LATE.best, utcOffset: 0 },
      '2026-12-06': LOST,
    });
    await added.do('forget');
    expect(await store.db.selectFrom('days').selectAll().execute()).toEqual([]);
  });

  test('a day that is yet to come is passed over, and what is no day is refused', async () => {
    const server = await start();
    const device = await personAt(server.url, 'Ann');
    const [today, later] = [dateIn(server, 0), dateIn(server, 2)];
    await device.do('addDays', { days: { [today]: LOST, [later]: LOST, '1970-01-01': LOST } });
    const tooMany = Object.fromEntries(range(101).map((day) => [dateIn(server, -day), LOST]));
    for (const days of [{ '2027-02-30': LOST }, { [today]: { ...LOST, attempts: -1 } }, tooMany]) {
      expect(await device.call('addDays', { days })).toBe('bad-request');
    }
    expect(await device.do('days')).toEqual({ days: { [today]: LOST } });
  });
}
