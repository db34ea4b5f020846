// What the `tables` commands do on every store.
import { formatCode } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { wasClosed } from '../support/device.ts';
import { gameOf, lobbyOf, onTurn, settled } from '../support/table.ts';
import { complaint, outputOf, serving } from './command.ts';

export async function ownerLinkFor(code, env) {
  const link = new URL(await outputOf(['tables', 'owner-link', code], env));
  expect(link.pathname).toBe(`/t/${code}`);
  return link.hash.replace('#owner=', '');
}

export async function openWith(url, code, ownerLink) {
  const client = await connect(url);
  const answer = await client.send('open', { code, secret: client.secret, ownerLink });
  return Object.assign(client, { refusal: answer.code });
}

/** `newStore` gives the settings that name an empty store. */
export function tablesContract(newStore) {
  test('while a game goes on, its table is listed, unlocked and deleted, and its players see it', async () => {
    const env = await newStore();
    const { url } = await serving(env);
    const [other] = await lobbyOf(url, 1);
    const players = await gameOf(url, 2);
    await players[0].do('configure', { locked: true });
    await settled(players);
    const { code } = players[0].room;
    expect(JSON.parse(await outputOf(['tables', '--json'], env))).toMatchObject([
      { code, phase: 'playing', locked: true, games: 1, owner: 'Ann', people: ['Ann', 'Ben'] },
      { code: other.room.code, name: null, namedAfter: 'Ann', phase: 'lobby', locked: false },
    ]);

    await outputOf(['tables', 'unlock', formatCode(code).toLowerCase()], env);
    for (const player of players) await player.until(({ room }) => !room.settings.locked);
    expect(players[1].room.announcements).toMatchObject([{ deed: 'operatorUnlock' }]);
    await onTurn(players).step();

    await outputOf(['tables', 'delete', code], env);
    for (const player of players) await player.until(wasClosed);
    expect((await openWith(url, code)).refusal).toBe('unknown-table');
    expect(await complaint(['tables', 'delete', code], env)).toContain('There is no table');
    await other.do('chat', { id: 'a', text: 'Still here' });
  });

  test('the latest owner link opens a locked table, and makes one owner', async () => {
    const env = await newStore();
    const first = await serving(env);
    const [{ room, secret }] = await lobbyOf(first.url, 1, { locked: true });
    const { code } = room;
    const replaced = await ownerLinkFor(code, env);
    await first.kill();
    const link = await ownerLinkFor(code, env);

    const { url } = await serving(env);
    expect((await openWith(url, code, replaced)).refusal).toBe('locked');
    const [ann, zoe] = [await connect(url, secret), await openWith(url, code, link)];
    await ann.open(code);
    await zoe.do('join', { name: 'Zoë' });
    await settled([ann, zoe]);
    expect(ann.room).toMatchObject({ owner: zoe.id, announcements: [{ deed: 'ownerLink' }] });
    expect((await openWith(url, code, link)).refusal).toBe('locked');
  });
}
