import { expect, test } from 'vitest';
import { Device, paired, personAt, tablesOf, wasClosed } from '../support/device.ts';
import { comeBack, dealtGame, elapse, goAway, lobbyOf, visitor } from '../support/table.ts';

/** Ben agrees that a new device is Ann, who owns the table and is away. */
export async function claimedOwner(server) {
  const [ann, ben] = await dealtGame(server, 2);
  const old = await personAt(server.url, 'Ann', ann);
  await goAway(server, ann, [ben]);
  const added = new Device(server.url);
  const claimant = await added.open(ann.room.code);
  await claimant.do('claim', { member: ann.id });
  await ben.do('answerClaim', { claim: claimant.room.claim.id, agree: true });
  await elapse(server, 15_000, [ben, claimant]);
  expect(claimant.id).toBe(ann.id);
  return { old, added, claimant, code: ann.room.code, id: ann.id };
}

export function claimsContract(start) {
  test('a table that was handed to a claimant is not the displaced device’s to take', async () => {
    const server = await start();
    const [ann, ben] = await lobbyOf(server.url, 2);
    await ann.do('vouch', { member: ben.id });
    await goAway(server, ben, [ann]);
    const claimant = await visitor(server.url, ann.room.code);
    await claimant.do('claim', { member: ben.id });
    await ann.do('answerClaim', { claim: claimant.room.claim.id, agree: true });
    await elapse(server, 15_000, [ann, claimant]);
    await ann.do('handOver', { member: ben.id });
    await claimant.do('configure', { name: 'Mine' });
    const lost = await comeBack(server, ben);
    await lost.do('reclaim');
    await lost.refused('not-owner', 'delete');
    expect(lost.room.owner).toBe(ann.id);
  });

  test('a claim gives one member, and the person takes it back from another device', async () => {
    const server = await start();
    const { old, added, code, id } = await claimedOwner(server);
    expect(await tablesOf(added)).toMatchObject([{ code, you: [{ standing: 'member' }] }]);
    expect(await tablesOf(old)).toMatchObject([
      { isYourTurn: false, you: [{ member: id, standing: 'displaced' }] },
    ]);
    const back = await (await paired(old)).open(code);
    await back.do('reclaim');
    expect([back.id, await tablesOf(added)]).toEqual([id, []]);
  });

  test.each([
    ['her old device', async ({ old, code }) => (await old.open(code)).do('confirmClaim')],
    [
      'a merge',
      async ({ old, added, code }) => {
        const tab = await old.open(code);
        await paired(old, added);
        await tab.until(wasClosed);
        await tab.open(code);
      },
    ],
  ])(
    'a claim on the owner is confirmed by %s, and both devices are then her',
    async (_, confirm) => {
      const stage = await claimedOwner(await start());
      const { old, added, claimant, code, id } = stage;
      await claimant.refused('owner-unconfirmed', 'delete');
      await confirm(stage);
      for (const device of [old, added]) {
        const tab = await device.open(code);
        expect(tab.room).toMatchObject({
          you: id,
          owner: id,
          displaced: null,
          ownerUnconfirmed: false,
        });
      }
    },
  );
}
