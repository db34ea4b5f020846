import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { enforce } from '../../src/store/forget.ts';
import { listRevocations } from '../../src/store/revocations.ts';
import { TABLE_NAMES } from '../../src/store/schema.ts';
import { replaceIn } from '../store/writes.ts';
import { Device, paired, personAt, soloGame, wasClosed } from '../support/device.ts';
import { comeBack, dealtGame, lobbyOf, settled, WAY_OUT } from '../support/table.ts';
import { claimedOwner } from './claims-contract.ts';

async function allThatIsStored({ store }) {
  const tables = [];
  for (const name of TABLE_NAMES)
    tables.push(await store.db.selectFrom(name).selectAll().execute());
  return JSON.stringify(tables);
}

/** Ann owns a table, at which she has chatted and beaten Ben. */
async function afterGame(server) {
  const [ann, ben] = await dealtGame(server, 2, { rules: { rounds: 1 } });
  const [anns, bens] = [
    await personAt(server.url, 'Ann', ann),
    await personAt(server.url, 'Ben', ben),
  ];
  await ann.do('chat', { id: 'a', text: 'My address' });
  await ben.do('chat', { id: 'b', text: 'Hello' });
  await ann.play(WAY_OUT);
  await anns.do('addGames', { games: [soloGame(1)] });
  await settled([ann, ben]);
  return { ann, ben, anns, bens, code: ann.room.code };
}

export function forgetContract(start) {
  test('her name and chat go from everywhere, the scores stay, and the table passes on', async () => {
    const server = await start();
    const { ann, ben, anns, bens, code } = await afterGame(server);
    await ann.do('start');
    await ann.do('lobby', { game: 2 });
    const laptop = await paired(anns);
    const tab = await laptop.open(code);
    await anns.do('forgetTable', { code });
    await anns.do('forget');

    await Promise.all([
      ann.until(wasClosed),
      tab.until(wasClosed),
      ben.until(({ room }) => room.owner === ben.id),
    ]);
    expect([anns.cookie.split('=')[1], await laptop.call('get')]).toEqual(['', 'signed-out']);
    expect((await comeBack(server, ann)).id).toBeNull();
    expect(ben.state.chat).toMatchObject([{ text: 'Hello' }]);
    expect(await allThatIsStored(server)).not.toMatch(/Ann|My address|"Me\b/);
    const { games } = await bens.do('games');
    expect(games[0].result.teams).toMatchObject([
      { names: [FORGOTTEN_NAME], total: 0, won: true },
      { names: ['Ben'], total: 3 },
    ]);
    const record = await (await fetch(`${server.url}/api/tables/${code}/games/1`)).json();
    expect(record.players).toEqual([FORGOTTEN_NAME, 'Ben']);
    await ben.do('delete');
  });

  test.each([
    ['she has left', ({ ann }) => ann.do('remove', { member: ann.id })],
    ['is deleted', ({ ann }) => ann.do('delete')],
  ])('her name goes from a table that %s', async (_, step) => {
    const server = await start();
    const stage = await afterGame(server);
    await step(stage);
    await stage.anns.do('forget');
    expect(await allThatIsStored(server)).not.toMatch(/Ann|My address/);
    expect((await stage.bens.do('record')).rivals).toMatchObject([
      { name: FORGOTTEN_NAME, theirWins: 1 },
    ]);
  });

  test.each(['reclaim', 'confirmClaim'])(
    'a claimant’s name and chat are theirs to download and erase after %s',
    async (intent) => {
      const server = await start();
      const { old, added, claimant, code } = await claimedOwner(server);
      await claimant.do('join', { name: 'Yorick' });
      await claimant.do('chat', { id: 'a', text: 'Private' });
      await claimant.play(WAY_OUT);
      await (await old.open(code)).do(intent);
      expect(await added.do('export')).toMatchObject({ tables: [{ chat: [{ text: 'Private' }] }] });
      await added.do('forget');
      const record = await (await fetch(`${server.url}/api/tables/${code}/games/1`)).json();
      expect([record.players, await server.store.rooms.readChat(code)]).toEqual([
        [FORGOTTEN_NAME, 'Ben'],
        [],
      ]);
    },
  );

  test('a seat whose links the owner ended stays shut after a restore, and can still be forgotten', async () => {
    const server = await start();
    const { store, url } = server;
    const [ann] = await lobbyOf(url, 1);
    const { code } = ann.room;
    const { secret, member } = await ann.send('invite', { name: 'Granville' });
    const tablet = new Device(url);
    await (await tablet.open(code, { secret })).do('chat', { id: 'a', text: 'Private' });
    await ann.do('endLinks', { member });
    await replaceIn(store, 'memberships', 'basis', 'ended', 'link');
    for (const revocation of await listRevocations(store.db)) await enforce(store, revocation);
    expect((await tablet.open(code)).id).toBeNull();
    await tablet.do('forget');
    expect(await allThatIsStored(server)).not.toMatch(/Granville|Private/);
  });

  test('a game goes with its table, or with the last record that holds it', async () => {
    const server = await start();
    const { ann, anns, bens } = await afterGame(server);
    const [stranger] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    await stranger.play(WAY_OUT);
    for (const owner of [ann, stranger]) await owner.do('delete');
    const count = async () =>
      (await server.store.db.selectFrom('games').select('id').execute()).length;
    expect(await count()).toBe(2);
    for (const device of [anns, bens]) await device.do('forget');
    expect(await count()).toBe(0);
  });

  test('damage to her profile, device and table blocks neither her pages nor Forget me', async () => {
    const server = await start();
    const { anns, code } = await afterGame(server);
    await replaceIn(server.store, 'persons', 'profile', 'Ann', 'Anm');
    await replaceIn(server.store, 'devices', 'label', 'null', 'nul');
    await replaceIn(server.store, 'setups', 'setup', 'Ann', 'Anm');
    expect([(await anns.person()).name, (await anns.do('record')).games]).toEqual([
      FORGOTTEN_NAME,
      2,
    ]);
    await anns.do('forget');
    expect(await server.store.rooms.readChat(code)).toMatchObject([{ text: 'Hello' }]);
  });

  test('her download has her profile, tables, chat and games, and nobody else’s chat', async () => {
    const server = await start();
    const { anns, code } = await afterGame(server);
    expect(await anns.do('export')).toMatchObject({
      person: { name: 'Ann', devices: [{}] },
      tables: [{ code, you: { name: 'Ann', isOwner: true }, chat: [{ text: 'My address' }] }],
      games: [{ table: code }, { table: null }],
    });
    expect(await new Device(server.url).call('export')).toBe('no-person');
  });
}
