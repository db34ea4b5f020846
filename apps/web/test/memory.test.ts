import { afterEach, expect, test, vi } from 'vitest';

/** Loads the page's memory afresh, in a browser that holds these values. */
async function browserWith(values) {
  const area = {
    getItem: (key) => JSON.stringify(values[key.replace('kings-corner:', '')]) ?? null,
  };
  vi.stubGlobal('window', { localStorage: area, sessionStorage: area });
  vi.resetModules();
  const { usePreferences } = await import('../src/memory/preferences.ts');
  return {
    preferences: usePreferences.getState(),
    ...(await import('../src/memory/identities.ts')),
  };
}

afterEach(() => vi.unstubAllGlobals());

test('what the first release stored reads the same', async () => {
  const preferences = {
    name: 'Ann',
    help: false,
    sort: 'colour',
    sound: 'all',
    felt: 'wine',
    largeCards: true,
    hollowRed: true,
    leftHanded: true,
    tipsSeen: ['corner'],
    botLevel: 'hard',
    inviteBase: 'http://192.168.1.5:3000/',
    lastRules: { preset: 'classic', jokers: true, rounds: null },
  };
  const identities = [
    { code: 'CFHJKLMQ', tableName: 'Ours', member: 'm1', secret: 's', seenAt: 1 },
  ];
  const browser = await browserWith({ preferences, identities, secrets: { CFHJKLMQ: 's' } });
  expect(browser.preferences).toMatchObject(preferences);
  expect(browser.knownTables()).toEqual(identities);
  expect(browser.tabSecret('CFHJKLMQ')).toBe('s');
});

test('a preference that is missing or unknown costs no other', async () => {
  const { preferences } = await browserWith({ preferences: { name: 'Ann', felt: 'tartan' } });
  expect(preferences).toMatchObject({ name: 'Ann', felt: 'green', help: true, inviteBase: null });
});
