// What the `people` commands do on every store.
import { expect, test } from 'vitest';
import { Device, wasClosed } from '../support/device.ts';
import { complaint, listOf, outputOf, serving } from './command.ts';

/** `newStore` gives the settings that name an empty store. */
export function peopleContract(newStore) {
  test.each(['runs', 'is stopped'])(
    'people are listed, exported, linked and forgotten while the server %s',
    async (state) => {
      const env = await newStore();
      let server = await serving(env);
      const [ann, ben] = [new Device(server.url), new Device(server.url)];
      const annsTab = await ann.create('Ann');
      const { code } = annsTab.room;
      const bensTab = await ben.join(code, 'Ben');
      await bensTab.do('chat', { id: 'a', text: 'Forget this' });
      const download = await ben.do('export');
      if (state !== 'runs') await server.kill();

      const people = await listOf('people', env);
      const counts = { devices: 1, tables: 1, games: 0 };
      expect(people).toMatchObject([
        { name: 'Ben', ...counts },
        { name: 'Ann', ...counts },
      ]);
      const [bensId, annsId] = people.map(({ id }) => id);
      expect(await outputOf(['people'], env)).toMatch(RegExp(`^Id .*\n${bensId} .* "Ben"\n`));
      expect(JSON.parse(await outputOf(['people', 'export', bensId], env))).toEqual(download);
      const link = (await outputOf(['people', 'link', annsId], env)).trim();
      await outputOf(['people', 'forget', bensId], env);
      expect(await listOf('people', env)).toMatchObject([{ name: 'Ann' }]);

      if (state === 'runs') {
        await bensTab.until(wasClosed);
        await annsTab.until(({ room }) => room.people.length === 1);
      } else {
        server = await serving(env);
      }
      ben.url = server.url;
      expect(await ben.call('tables')).toBe('signed-out');
      const phone = new Device(server.url);
      await phone.do('enterCode', { code: link });
      const tab = await phone.open(code);
      expect(tab.room).toMatchObject({ you: annsTab.id, people: [{ name: 'Ann' }] });
      expect(tab.state.chat).toEqual([]);
      expect(await new Device(server.url).call('enterCode', { code: link })).toBe('unknown-code');
    },
  );

  test('an id that is nobody’s is said to be', async () => {
    const env = await newStore();
    await serving(env);
    expect(await listOf('people', env)).toEqual([]);
    for (const action of ['export', 'forget', 'link']) {
      expect(await complaint(['people', action, 'Ann'], env)).toContain('There is no person "Ann"');
    }
  });
}
