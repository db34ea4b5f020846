import { loadLanguage } from '@kings-corner/messages';
import { expect, test } from 'vitest';
import { testServer } from '../support/server.ts';
import { getPage } from './pages.ts';

test.each([
  ['ar-EG,en;q=0.5', '<html lang="ar" dir="rtl">'],
  ['ja,fr;q=0.4,de;q=0.8', '<html lang="de" dir="ltr">'],
  ['de;q=0,*', '<html lang="en" dir="ltr">'],
  ['en-US@posix', '<html lang="en" dir="ltr">'],
  ['C, es_MX.UTF-8', '<html lang="es" dir="ltr">'],
  ['*', '<html lang="en" dir="ltr">'],
  ['', '<html lang="en" dir="ltr">'],
  ['../../index', '<html lang="en" dir="ltr">'],
])('a reader of %s gets %s, and the sender’s preview', async (accepted, html) => {
  const { url } = await testServer();
  const headers = { 'accept-language': accepted };
  const page = await getPage(`${url}/t/CFHJKLMQ?lang=fr`, { headers });
  const { t } = await loadLanguage('fr');
  expect(page.html).toContain(html);
  expect(page.preview('title')).toBe(t('server.invitePreviewTitle'));
  expect(page.headers.vary).toBe('Accept-Language, Accept-Encoding');
});

test.each([
  ['es_MX', 'es'],
  ['en-US@posix', 'en'],
  ['C', 'en'],
  ['*', 'en'],
  ['', 'en'],
])('an invite with ?lang=%s is previewed in %s', async (written, tag) => {
  const { url } = await testServer();
  const page = await getPage(`${url}/t/CFHJKLMQ?lang=${written}`);
  const { t } = await loadLanguage(tag);
  expect(page.preview('title')).toBe(t('server.invitePreviewTitle'));
});

test('a page can ask again for the settings that were written into it', async () => {
  const { url } = await testServer();
  const answer = await fetch(`${url}/api/config`);
  expect(answer.headers.get('cache-control')).toBe('no-store');
  expect(await answer.json()).toEqual((await getPage(url)).config);
});

test('a page is compressed for whoever can read that, and sets no cookie', async () => {
  const { url } = await testServer();
  const [compressed, plain] = [await fetch(url), await getPage(url)];
  expect(compressed.headers.get('content-encoding')).toBe('gzip');
  expect(await compressed.text()).toBe(plain.html);
  expect(plain.headers).not.toHaveProperty('set-cookie');
  expect(plain.headers['content-security-policy']).toContain("script-src 'self';style-src 'self'");
  expect(plain.headers['content-security-policy']).not.toContain('unsafe');
});
