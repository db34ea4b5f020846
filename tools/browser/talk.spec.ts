import { loadLanguage } from '@kings-corner/messages';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

test('a ready phrase reaches each reader in their language, and a program as text', async ({
  sitDown,
  device,
}) => {
  const { t } = await loadLanguage('de');
  const { me, others, linkFor } = await sitDown(EASY_WIN, PHONE);
  const ben = await device(linkFor(1), { locale: 'de' });
  await me.press('Chat and log', 'Thank you!');
  const messages = ben.page.getByRole('region', { name: t('chat.messages') });
  await expect(messages).toHaveText('Ann: Danke!');
  await ben.tap(ben.text(t('chat.phrases')));
  await ben.press('Einen Moment');
  await expect(me.text('One moment')).toBeVisible();
  expect((await others[1].snapshot()).chat).toMatchObject([
    { name: 'Ann', text: 'Thank you!', phrase: 'thanks' },
    { name: 'Ben', text: 'Einen Moment', phrase: 'wait' },
  ]);
  const unknown = await others[1].send('chat', { id: 'a', text: 'Hi', phrase: 'toString' });
  expect(unknown).toMatchObject({ ok: false });
  await ben.reload();
  await expect(messages).toContainText('Ann: Danke!');
});

test('a reaction or a phrase leaves the draft alone, even when it is refused', async ({
  sitDown,
}) => {
  const { me, remote } = await sitDown(EASY_WIN);
  const field = me.page.getByRole('textbox', { name: 'Message' });
  await field.fill('Half a thou');
  await me.tap(me.text('Ready phrases'));
  await me.press('Thumbs up', 'Hello!');
  await expect(me.page.getByRole('region', { name: 'Messages' })).toHaveText('Ann: 👍Ann: Hello!');
  await expect(field).toHaveValue('Half a thou');

  // The server's clock stands still, so the limit of 20 messages is soon reached.
  const { snapshot } = await remote(0);
  for (let count = 0; count < 11; count += 1) await me.press('Thumbs up', 'Hello!');
  await expect(me.text('Not sent yet')).toBeHidden();
  expect((await snapshot()).chat.length).toBe(20);
  await expect(field).toHaveValue('Half a thou');
});

test('a slow table offers its call only while someone else is there', async ({
  server,
  sitDown,
}) => {
  const settings = { slow: true };
  const { me, others, remote } = await sitDown({ ...EASY_WIN, settings }, PHONE);
  const join = me.page.getByRole('link', { name: 'Join the call' });
  await (await remote(0)).send('configure', { call: 'https://call.example/us' });
  await expect(join).toBeVisible();
  others[1].leave();
  await letTimePass(server, me.page.locator('main:not(:has(.call-offer))'));
});

test('Join the call names its site and opens it beside the table', async ({ sitDown }) => {
  const { me, remote } = await sitDown(EASY_WIN, PHONE);
  const owner = await remote(0);
  const join = me.page.getByRole('link', { name: 'Join the call' });
  await owner.send('configure', { call: 'https://c\u0430ll.example/call.example' });
  await expect(join).toHaveText('Join the call xn--cll-6cd.example');
  await owner.play('end');
  await expect(me.prompt).toContainText('Ben is playing');
  await expect(me.prompt).toHaveCSS('opacity', '1');
  await me.press('Hide the call button');
  await expect(join).toBeHidden();

  const call = 'https://call.example/us';
  await me.page.context().route(call, (route) => route.fulfill({ body: 'A call' }));
  await owner.send('configure', { call });
  await expect(join).toHaveText('Join the call call.example');
  const [opened] = await Promise.all([me.page.context().waitForEvent('page'), me.tap(join)]);
  await expect(opened).toHaveURL(call);
  expect(await opened.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
  await opened.close();
  await expect(join).toBeHidden();
  await me.press('Chat and log');
  await expect(join).toHaveAttribute('href', call);
});
