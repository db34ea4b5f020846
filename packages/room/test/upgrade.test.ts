import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { roomFromFormat2 } from '../src/upgrade.ts';
import { DAY, emptyGathering } from './gathering.ts';

/**
 * Saved by release 1.1 in the last of three rounds. Cleo was removed after two, with her chat,
 * and then device 3 claimed Ann, the owner.
 */
const STORED = JSON.parse(readFileSync(new URL('fixtures/format-2.json', import.meta.url), 'utf8'));

test('a game under way carries on, and counts for those who played most of it', async () => {
  const room = await emptyGathering().restore(roomFromFormat2(STORED));
  const [ann, ben, cleo, phone] = [room.device(), room.device(), room.device(), room.device()];
  await room.open(ben);
  await room.open(phone);
  expect(ben.room.people.map(({ rank }) => rank)).toEqual(['regular', 'regular']);
  await phone.refused('owner-unconfirmed', 'delete');
  await room.playRound();
  expect(room.results[0].players).toMatchObject([
    { name: 'Ann', rounds: 3 },
    { name: 'Ben', rounds: 3 },
    { name: 'Cleo', rounds: 2 },
  ]);
  await (await room.open(cleo)).do('join', { name: 'Cleo' });
  expect(cleo.person('Cleo')).toMatchObject({ id: 'm3', rank: 'guest', played: 1 });
  await (await room.open(ann)).do('reclaim');
  expect(ann.room).toMatchObject({ owner: ann.id, ownerUnconfirmed: false });
});

test('a game under way is not played out, and the next one is', async () => {
  const room = await emptyGathering().restore(roomFromFormat2(STORED));
  const [, ben, , owner] = [room.device(), room.device(), room.device(), room.device()];
  await room.open(ben);
  await room.open(owner);
  expect(ben.room.game.rules.playOut).toBe(false);
  await room.playRound();
  await owner.do('start');
  expect(ben.room.game.rules.playOut).toBe(true);
});

test('former members become rows, and chat that was hidden is deleted', () => {
  expect(roomFromFormat2(STORED).entries).toMatchObject([
    { kind: 'former', member: { id: 'm3', name: 'Cleo' } },
    { kind: 'chatCleared', member: 'm3', after: 0, through: 1 },
  ]);
});

test('someone who is known to have left of their own accord is still a regular', () => {
  const left = { ...STORED.announcements[0], deed: 'leave', by: { id: 'm3', name: 'Cleo' } };
  const { room } = roomFromFormat2({ ...STORED, announcements: [left] });
  expect(room.former).toMatchObject([{ id: 'm3', regularSince: 0 }]);
});

test('an owner whose claim had waited its 30 days keeps her powers', () => {
  const { room } = roomFromFormat2({ ...STORED, usedAt: STORED.usedAt + 30 * DAY });
  expect(room.ownerUnconfirmed).toBe(false);
});

test('no claim brings a former member back into a locked room', () => {
  const displacements = STORED.displacements.map((was) => ({ ...was, member: 'm3' }));
  const settings = { ...STORED.settings, locked: true };
  expect(roomFromFormat2({ ...STORED, displacements, settings }).room.displacements).toEqual([]);
});

test('Forget me finds a name from before the upgrade, though she has changed it since', async () => {
  const room = await emptyGathering().restore(roomFromFormat2(STORED));
  const [, , cleo] = [room.device(), room.device(), room.device()];
  await (await room.open(cleo)).do('join', { name: 'Clio' });
  expect(JSON.stringify(await room.saved())).toContain('Cleo');
  await room.forget(cleo);
  expect(JSON.stringify(await room.saved())).not.toMatch(/Cl[ei]o/);
});
