import { expect, test, vi } from 'vitest';

const network = vi.hoisted(() => ({ deliver: async (_tag) => {} }));

vi.mock('@kings-corner/messages', async (original) => {
  const messages = await original();
  const loadLanguage = (tag, part) =>
    network.deliver(tag).then(() => messages.loadLanguage(tag, part));
  return { ...messages, loadLanguage };
});

/** An English page, on a network that does this with each request for the other language. */
async function pageWhere(deliverOther) {
  network.deliver = async (tag) => (tag === 'en' ? undefined : deliverOther());
  vi.resetModules();
  const { currentLanguage } = await import('@kings-corner/messages');
  return { shown: () => currentLanguage().tag, ...(await import('../src/base/words/language.ts')) };
}

test('a language that cannot be fetched is not chosen, and holds no screen up', async () => {
  const page = await pageWhere(() => Promise.reject(new TypeError('Failed to fetch')));
  const [isShown] = await Promise.all([page.chooseLanguage('en-XA'), page.needMessages('table')]);
  expect([isShown, page.shown(), page.chosenLanguage()]).toEqual([false, 'en', '']);
});

test('the last choice stands, whichever language arrives last', async () => {
  let arrive = () => {};
  const page = await pageWhere(() => new Promise((resolve) => (arrive = resolve)));
  const slow = page.chooseLanguage('en-XA');
  await page.chooseLanguage('en');
  arrive();
  await slow;
  expect([page.shown(), page.chosenLanguage()]).toEqual(['en', 'en']);
});
