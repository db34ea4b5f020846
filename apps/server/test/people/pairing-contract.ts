import { randomUUID } from 'node:crypto';
import { DEVICE_LINK, formatCode, PERSON_LIMITS, WEEK_MS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { offerLink } from '../../src/people/pairing.ts';
import { listPersons } from '../../src/store/persons.ts';
import { Device, paired, personAt, soloGame, wasClosed } from '../support/device.ts';
import { dealtGame, WAY_OUT } from '../support/table.ts';

const TEN_MINUTES_MS = 600_000;

async function offered(start, options) {
  const server = await start(options);
  const old = await personAt(server.url, 'Ann');
  const { code } = await old.do('offerCode');
  return { server, old, code, added: new Device(server.url), stranger: new Device(server.url) };
}

export function pairingContract(start) {
  test('a code works once, for one device, and only when the old device agrees', async () => {
    const { server, old, code, added, stranger } = await offered(start);
    expect(await old.call('enterCode', { code })).toBe('own-code');
    expect(await old.do('answerCode', { code, agree: true })).toMatchObject({ state: 'offered' });
    const asked = await added.do('enterCode', { code: ` ${formatCode(code).toLowerCase()}\n` });
    expect(asked).toMatchObject({
      state: 'asked',
      person: { name: 'Ann' },
      asker: { merges: null },
    });
    expect(asked.asker.sign).toMatch(/^\d{4}$/);
    expect(await old.do('checkCode', { code })).toEqual(asked);
    expect(await added.do('enterCode', { code: `${server.url}/${DEVICE_LINK}${code}` })).toEqual(
      asked,
    );
    expect(await added.do('answerCode', { code, agree: true })).toEqual(asked);
    for (const call of ['enterCode', 'checkCode', 'answerCode']) {
      expect(await stranger.call(call, { code, agree: true })).toBe('unknown-code');
    }
    expect(await added.person()).toBeNull();

    server.clock.advance(TEN_MINUTES_MS - 1);
    await old.do('answerCode', { code, agree: true });
    server.clock.advance(1000);
    expect(await added.do('checkCode', { code })).toMatchObject({ state: 'agreed' });
    expect(await added.person()).toMatchObject({ name: 'Ann', devices: [{}, { isThis: true }] });

    await old.do('signOut', { device: await added.id() });
    expect(await added.call('enterCode', { code })).toBe('signed-out');
    added.token = randomUUID();
    expect(await added.call('enterCode', { code })).toBe('unknown-code');
    await old.do('answerCode', { code, agree: true });
    expect(await added.person()).toBeNull();
  });

  test.each([
    ['lapses', ({ server }) => server.clock.advance(TEN_MINUTES_MS)],
    ['the old device declines', ({ old, code }) => old.do('answerCode', { code, agree: false })],
    [
      'the new device declines',
      ({ added, code }) => added.do('answerCode', { code, agree: false }),
    ],
    ['a new person entered unseen', ({ added }) => added.do('save', { name: 'Ben' })],
    [
      'a signed-out device offered',
      async ({ old }) => (await paired(old)).do('signOut', { device: await old.id() }),
    ],
  ])('a code that %s lets nobody in', async (_, spoil) => {
    const stage = await offered(start);
    const { old, code, added, stranger } = stage;
    await added.do('enterCode', { code });
    await spoil(stage);
    await old.call('answerCode', { code, agree: true });
    expect((await added.person())?.name).not.toBe('Ann');
    expect(await stranger.call('enterCode', { code })).toBe('unknown-code');
  });

  test('guessing codes is cut off without a hint, and a pairing under way goes on', async () => {
    const { old, code, added, stranger } = await offered(start, { env: { LIMIT_SCALE: '0.05' } });
    const unused = (await old.do('offerCode')).code;
    await added.do('enterCode', { code });
    const answers = await Promise.all(
      range(20).map(() => stranger.call('enterCode', { code: 'CFHJKLMQ' })),
    );
    expect(answers).toContain('unknown-code');
    expect(await stranger.call('enterCode', { code: unused })).toBe('too-fast');
    expect(await stranger.call('checkCode', { code: unused })).toBe('unknown-code');
    expect(await old.do('answerCode', { code, agree: true })).toMatchObject({ state: 'agreed' });
  });

  test('a merge is asked for, and keeps both persons’ devices, tables and games', async () => {
    const server = await start();
    const [first, second] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    const [later] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    const old = await personAt(server.url, 'Ann', second);
    const added = await personAt(server.url, 'Annie', first, later);
    const tablet = await paired(added);
    await old.do('addGames', { games: [soloGame(1)] });
    await added.do('addGames', { games: [soloGame(2)] });
    await first.play(WAY_OUT);

    const { code } = await old.do('offerCode');
    expect(await added.do('enterCode', { code })).toMatchObject({ state: 'offered', asker: null });
    await added.do('enterCode', { code, merge: true });
    expect(await old.do('checkCode', { code })).toMatchObject({ asker: { merges: 'Annie' } });
    await Promise.all([old.do('answerCode', { code, agree: true }), later.play(WAY_OUT)]);

    expect(await tablet.person()).toMatchObject({ name: 'Ann', devices: [{}, {}, {}] });
    // She sat in both seats of one game: it counts once, as her win, and she is not her own rival.
    const rivals = [
      { bot: 'hard', games: 2 },
      { name: 'Ben', games: 1 },
    ];
    expect(await tablet.do('record')).toMatchObject({ games: 4, wins: 4, rivals });
    await added.do('addGames', { games: [soloGame(2)] });
    expect((await tablet.do('games')).games).toHaveLength(4);
    const { seats } = await tablet.do('seats', { code: first.room.code });
    expect(seats.map(({ member }) => member).sort()).toEqual([first.id, second.id]);
    await old.do('signOut', { device: await added.id() });
    await Promise.all([first.until(wasClosed), later.until(wasClosed)]);
  });

  test('two persons who enter each other’s codes become one, and lose nothing', async () => {
    const { server, old, code } = await offered(start);
    const added = await personAt(server.url, 'Annie');
    await old.do('addGames', { games: [soloGame(1)] });
    await added.do('enterCode', { code, merge: true });
    await paired(added, old);
    expect(await old.do('answerCode', { code, agree: true })).toMatchObject({ state: 'agreed' });
    expect(await old.person()).toMatchObject({ name: 'Annie', devices: [{}, {}] });
    expect((await added.do('record')).games).toBe(1);
  });

  test('a person has only so many devices, however many codes are open', async () => {
    const { old, code, added } = await offered(start);
    await added.do('enterCode', { code });
    for (const _ of range(PERSON_LIMITS.devices - 1)) await paired(old);
    expect(await old.call('offerCode')).toBe('too-many-devices');
    expect(await old.call('answerCode', { code, agree: true })).toBe('too-many-devices');
  });

  test('the operator’s link makes one device that person, for a week', async () => {
    const { server, added, stranger } = await offered(start);
    const { store, clock, url } = server;
    const [{ id }] = await listPersons(store.db);
    const link = async () => `${url}/${DEVICE_LINK}${await offerLink(store, id, clock.now())}.`;
    const [code, late] = [await link(), await link()];
    expect(await offerLink(store, 'nobody', clock.now())).toBeNull();
    clock.advance(WEEK_MS - 1);
    expect(await added.do('enterCode', { code })).toMatchObject({ state: 'agreed' });
    expect(await added.person()).toMatchObject({ name: 'Ann' });
    expect(await stranger.call('enterCode', { code })).toBe('unknown-code');
    clock.advance(1);
    expect(await stranger.call('enterCode', { code: late })).toBe('unknown-code');
  });
}
