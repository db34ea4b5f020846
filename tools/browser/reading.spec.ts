import { expect, PHONE, test } from './support/fixtures.ts';
import { enlargeFont, smallText, textSizes } from './support/legibility.ts';
import { EASY_WIN } from './support/positions.ts';

function inEasyView({ url }) {
  const localStorage = [{ name: 'kings-corner:preferences', value: '{"easy":true}' }];
  return { ...PHONE, storageState: { cookies: [], origins: [{ origin: url, localStorage }] } };
}

test('with a 24 px font, the prompt grows by a third', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  const size = async () => (await textSizes(me)).find(([name]) => name.includes('Your turn'))[1];
  const usual = await size();
  await enlargeFont(me);
  expect((await size()) / usual).toBeGreaterThanOrEqual(4 / 3);
});

test('in Easy view, the buttons have no text under 20 px', async ({ server, sitDown }) => {
  const { me } = await sitDown(EASY_WIN, inEasyView(server));
  expect((await smallText(me)).filter((one) => /Menu|Undo|Hint|End turn/.test(one))).toEqual([]);
});
