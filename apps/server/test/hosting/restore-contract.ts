// What `backup` and `restore` do on every store.
import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatCode } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { folderWith } from '../store/format-dumps.ts';
import { deviceWith, familyIn } from '../store/format-family.ts';
import { Device, paired, personAt, playedDay } from '../support/device.ts';
import { tempFolder } from '../support/folders.ts';
import { comeBack, gameOf, lobbyOf, onTurn, playRound, settled } from '../support/table.ts';
import { backupOf, complaint, listOf, outputOf, serving } from './command.ts';
import { openWith, ownerLinkFor } from './tables-contract.ts';

/**
 * Makes a backup, then ends one of each thing that can be ended, and kills the server.
 * `expectEnded` restores the backup to a store, and checks that only the deleted table is back.
 */
export async function endThingsAfterBackup(env) {
  const server = await serving(env);
  const [laptop, ben] = [new Device(server.url), new Device(server.url)];
  const ann = await laptop.create('Ann');
  const { code } = ann.room;
  const phone = await paired(laptop);
  await (await ben.join(code, 'Benedict')).do('chat', { id: 'a', text: 'Forget this' });
  const [{ room: locked }] = await lobbyOf(server.url, 1, { locked: true });
  const [{ room: deleted }] = await lobbyOf(server.url, 1, { name: 'Attic' });
  const ownerLink = await ownerLinkFor(locked.code, env);
  const backup = await backupOf(env);

  await laptop.do('signOut', { device: await phone.id() });
  await ben.do('forget');
  await (await openWith(server.url, locked.code, ownerLink)).do('join', { name: 'Zoë' });
  await outputOf(['tables', 'delete', deleted.code], env);
  await server.kill();

  async function expectEnded(restoredEnv) {
    const output = await outputOf(['restore', backup], restoredEnv);
    expect(output.match(/^ {2}.*/gm)).toEqual([`  ${formatCode(deleted.code)}  "Attic"`]);
    expect(await listOf('people', restoredEnv)).toMatchObject([{ name: 'Ann', devices: 1 }]);
    const { url } = await serving(restoredEnv);
    for (const device of [laptop, phone, ben]) device.url = url;
    expect(await phone.call('signOut', { device: await laptop.id() })).toBe('signed-out');
    expect(await ben.call('tables')).toBe('signed-out');
    const tab = await laptop.open(code);
    expect(tab.room).toMatchObject({ you: ann.id, people: [{ name: 'Ann' }] });
    expect(tab.state.chat).toEqual([]);
    expect((await openWith(url, locked.code, ownerLink)).refusal).toBe('locked');
  }
  return { backup, expectEnded };
}

/** `newStore` gives the settings that name an empty store. */
export function restoreContract(newStore) {
  test('a backup made while tables are being written restores them, and they play on', async () => {
    const env = { ...(await newStore()), LIMIT_SCALE: '1000' };
    const { url } = await serving(env);
    const [resting, [busy]] = [await gameOf(url, 2), await gameOf(url, 2)];
    await onTurn(resting).step();
    await resting[0].do('chat', { id: 'a', text: 'Back in a minute' });
    await settled(resting);

    let isDone = false;
    const backingUp = backupOf(env).finally(() => {
      isDone = true;
    });
    const versionAtStart = busy.state.version;
    for (let id = 0; !isDone; id += 1) await busy.do('configure', { name: `Name ${id}` });

    const restoredEnv = await newStore();
    expect(await outputOf(['restore', await backingUp], restoredEnv)).toMatch(/^Restored 2 .*\n$/);
    const restored = await serving(restoredEnv);
    const players = [await comeBack(restored, resting[0]), await comeBack(restored, resting[1])];
    for (const [seat, { view, state }] of players.entries()) {
      expect(view).toEqual(resting[seat].view);
      expect(state.chat).toEqual(resting[seat].state.chat);
    }
    expect((await comeBack(restored, busy)).state.version).toBeGreaterThan(versionAtStart);
    await playRound(players);
    expect(players[0].room.game.sheet).toHaveLength(1);
  });

  test('a person’s daily results come back as they were at the backup', async () => {
    const [env, restoredEnv] = [await newStore(), await newStore()];
    const ann = await personAt((await serving(env)).url, 'Ann');
    const days = {
      '2026-12-05': playedDay({ attempt: 2, won: false, cardsLeft: 3, rivalCards: 0 }, -480),
      '2026-12-06': playedDay({}, null),
    };
    await ann.do('addDays', { days });
    const backup = await backupOf(env);
    await ann.do('addDays', { days: { '2026-12-07': playedDay() } });

    await outputOf(['restore', backup], restoredEnv);
    ann.url = (await serving(restoredEnv)).url;
    expect(await ann.do('days')).toEqual({ days });
  });

  test('restore waits for the server to stop, and keeps what it replaces to the last move', async () => {
    const env = await newStore();
    const server = await serving(env);
    const backup = await backupOf(env);
    const [ann] = await gameOf(server.url, 2);
    expect(await complaint(['restore', backup], env)).toContain('Stop it first');
    await server.kill();

    const [, kept] = /^Restored 0 .* now in (.*)\n$/s.exec(
      await outputOf(['restore', backup], env),
    );
    expect(await listOf('tables', env)).toEqual([]);
    await outputOf(['restore', join(kept, 'kings-corner.db')], env);
    expect((await comeBack(await serving(env), ann)).view).toEqual(ann.view);
  });

  test('a sign-out, Forget me and a used link outlast a restore', async () => {
    const env = await newStore();
    await (await endThingsAfterBackup(env)).expectEnded(env);
  });

  test('they do on a new machine too, with revoked.txt beside the backup', async () => {
    const env = await newStore();
    const { backup, expectEnded } = await endThingsAfterBackup(env);
    copyFileSync(join(env.DATA_DIR, 'backups/revoked.txt'), join(dirname(backup), 'revoked.txt'));
    await expectEnded(await newStore());
  });

  test('they do when the backup is from release 1.1', async () => {
    const env = await newStore();
    const backup = join(tempFolder(), 'old.db');
    copyFileSync(folderWith('format-2-family').file, backup);
    const { cookies, codes, ownerLink } = familyIn(2);
    await outputOf(['restore', backup], env);
    let server = await serving(env);
    const on = (name) => deviceWith(server.url, cookies[name]);
    const showLink = async () => (await openWith(server.url, codes.cafe, ownerLink)).room;
    await on('annLaptop').do('signOut', { device: await on('annPhone').id() });
    await on('devPc').do('forget');
    expect(await showLink()).toMatchObject({ ownerToBe: true });
    await (await openWith(server.url, codes.cafe, ownerLink)).do('join', { name: 'Zoë' });
    await server.kill();

    await outputOf(['restore', backup], env);
    expect((await listOf('people', env)).map(({ name }) => name)).not.toContain('Dev');
    server = await serving(env);
    expect((await on('annLaptop').person()).devices).toHaveLength(1);
    for (const name of ['annPhone', 'devPc'])
      expect(await on(name).call('tables')).toBe('signed-out');
    expect(await showLink()).toMatchObject({ ownerToBe: false });
  });
}
