import { afterEach, expect, test, vi } from 'vitest';

/** Loads the page's memory afresh, in a browser that holds these values. */
async function browserWith(values) {
  const nameOf = (key) => key.replace('kings-corner:', '');
  const area = {
    getItem: (key) => JSON.stringify(values[nameOf(key)]) ?? null,
    setItem: (key, json) => Object.assign(values, { [nameOf(key)]: JSON.parse(json) }),
  };
  const addEventListener = vi.fn();
  vi.stubGlobal('window', { localStorage: area, sessionStorage: area, addEventListener });
  vi.resetModules();
  const { usePreferences, prefer } = await import('../src/memory/preferences.ts');
  return {
    prefer,
    hearOtherTab: (key) => addEventListener.mock.calls[0][1]({ key }),
    preferences: usePreferences.getState(),
    ...(await import('../src/memory/identities.ts')),
  };
}

const SEAT = { code: 'CFHJKLMQ', tableName: 'Ours', member: 'm1', secret: 's', seenAt: 1 };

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
  const identities = [SEAT];
  const browser = await browserWith({ preferences, identities, secrets: { CFHJKLMQ: 's' } });
  expect(browser.preferences).toMatchObject(preferences);
  expect(browser.identitiesAt('CFHJKLMQ')).toEqual([
    { ...SEAT, name: null, standing: 'member', whose: null },
  ]);
  expect(browser.tabSecret('CFHJKLMQ')).toBe('s');
});

test('a preference that is missing or unknown costs no other', async () => {
  const { preferences } = await browserWith({ preferences: { name: 'Ann', felt: 'tartan' } });
  expect(preferences).toMatchObject({ name: 'Ann', felt: 'green', help: true, inviteBase: null });
});

test('a write gives the storage its format number, in shapes that the first release reads', async () => {
  const values = { identities: [SEAT] };
  (await browserWith(values)).updateIdentity(SEAT, { name: 'Ann' });
  expect(values).toMatchObject({ format: 2, identities: [{ ...SEAT, name: 'Ann' }] });
});

test('what a later release stored is not written over', async () => {
  const values = { format: 3, preferences: { name: 'Ann', pet: 'cat' } };
  (await browserWith(values)).prefer({ name: 'Ben' });
  expect(values).toEqual({ format: 3, preferences: { name: 'Ann', pet: 'cat' } });
});

test('a damaged seat costs no other', async () => {
  const browser = await browserWith({ identities: [{ code: SEAT.code }, 7, SEAT] });
  expect(browser.identitiesAt(SEAT.code)).toMatchObject([SEAT]);
});

test('a forgotten seat is forgotten by the tab too', async () => {
  const secrets = { [SEAT.code]: 's', KQ7M42XF: 't' };
  const browser = await browserWith({ identities: [SEAT], secrets });
  browser.forgetIdentities(({ code }) => code === SEAT.code);
  expect([browser.identitiesAt(SEAT.code), browser.tabSecret(SEAT.code)]).toEqual([[], null]);
  expect(browser.tabSecret('KQ7M42XF')).toBe('t');
});

test('a table that another tab forgot is forgotten by this one, but cleared storage ends no seat', async () => {
  const values = { identities: [SEAT], secrets: { [SEAT.code]: 's' } };
  const browser = await browserWith(values);
  values.identities = [];
  browser.hearOtherTab(null);
  expect(browser.tabSecret(SEAT.code)).toBe('s');
  browser.hearOtherTab('kings-corner:identities');
  expect(browser.tabSecret(SEAT.code)).toBe(null);
});
