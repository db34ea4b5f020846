import { afterEach, expect, test, vi } from 'vitest';

function areaOf(values) {
  const nameOf = (key) => key.replace('kings-corner:', '');
  return {
    getItem: (key) => JSON.stringify(values[nameOf(key)]) ?? null,
    setItem: (key, json) => Object.assign(values, { [nameOf(key)]: JSON.parse(json) }),
    removeItem: (key) => delete values[nameOf(key)],
  };
}

/** Loads the page's memory afresh, in a browser and a tab that hold these values. */
async function browserWith(local, session = {}) {
  vi.stubGlobal('window', {
    localStorage: local && areaOf(local),
    sessionStorage: areaOf(session),
  });
  vi.resetModules();
  const { loadPreferences, usePreferences, prefer } = await import(
    '../src/base/session/preferences.ts'
  );
  loadPreferences();
  return {
    prefer,
    preferences: usePreferences.getState(),
    ...(await import('../src/base/session/device.ts')),
    ...(await import('../src/base/session/old-seats.ts')),
    ...(await import('../src/base/session/tab-seats.ts')),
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
    hollowRed: true,
    leftHanded: true,
    tipsSeen: ['corner'],
    botLevel: 'hard',
    inviteBase: 'http://192.168.1.5:3000/',
    lastRules: { preset: 'classic', jokers: true, rounds: null },
  };
  const browser = await browserWith({ preferences, identities: [SEAT] });
  expect(browser.preferences).toMatchObject(preferences);
  expect(browser.oldSeats()).toEqual([{ code: SEAT.code, secret: 's', isOwn: true }]);
});

test('whoever chose large cards has Easy view, until they turn it off', async () => {
  const { preferences } = await browserWith({ preferences: { largeCards: true } });
  expect(preferences).toMatchObject({ easy: true, isEasyUnsent: true });
  const { loadPreferences, prefer, usePreferences } = await import(
    '../src/base/session/preferences.ts'
  );
  prefer({ easy: false });
  loadPreferences();
  expect(usePreferences.getState().easy).toBe(false);
});

test('a preference that is missing or unknown costs no other', async () => {
  const { preferences } = await browserWith({ preferences: { name: 'Ann', felt: 'tartan' } });
  expect(preferences).toMatchObject({ name: 'Ann', felt: 'green', help: true, inviteBase: null });
});

test('what a later release stored is not written over', async () => {
  const values = { format: 4, preferences: { name: 'Ann', pet: 'cat' } };
  (await browserWith(values)).prefer({ name: 'Ben' });
  expect(values).toEqual({ format: 4, preferences: { name: 'Ann', pet: 'cat' } });
});

test('a damaged seat costs no other', async () => {
  const identities = [{ code: SEAT.code }, 7, { ...SEAT, secret: 'x'.repeat(300) }, SEAT];
  expect((await browserWith({ identities })).oldSeats()).toMatchObject([{ secret: 's' }]);
});

test('old seats are handed in with the person’s own first, and those that only the tab has', async () => {
  const identities = [
    { ...SEAT, secret: 'guest', whose: 'guest' },
    { ...SEAT, secret: 'unknown' },
    { ...SEAT, secret: 'own', whose: 'own' },
  ];
  const secrets = { [SEAT.code]: 'guest', KQ7M42XF: 'tab', 'KQ7M42XF/screen': 'screen' };
  const browser = await browserWith({ identities }, { secrets });
  expect(browser.oldSeats().map(({ secret, isOwn }) => `${secret} ${isOwn}`)).toEqual([
    'own true',
    'tab true',
    'guest false',
    'unknown true',
  ]);
});

test('a tab of an earlier release keeps its seats, and then nothing of the old list is left', async () => {
  const local = { identities: [SEAT] };
  const session = { secrets: { [SEAT.code]: 's', B: 't', 'B/owner': 'o', 'B/screen': 'tv' } };
  const browser = await browserWith(local, session);
  browser.carryOverTab();
  browser.forgetOldSeats();
  expect(local).toEqual({ format: 3 });
  expect(session).toEqual({
    format: 3,
    seats: { [SEAT.code]: { as: 'm1' }, B: { link: 't', ownerLink: 'o', screen: 'tv' } },
  });
});

test('all tabs have one token, and only the first to learn of a sign-out makes another', async () => {
  const local = {};
  const [first, second] = [await browserWith(local), await browserWith(local)];
  const token = first.deviceToken();
  expect([token, second.deviceToken()]).toEqual([expect.stringMatching(/^[\w-]{32}$/), token]);
  expect([first.replaceToken(), second.replaceToken()]).toEqual([true, false]);
  expect(second.deviceToken()).toBe(first.deviceToken());
  expect(first.deviceToken()).not.toBe(token);
});

test('with local storage blocked, the token outlasts a reload of its tab', async () => {
  const session = {};
  const token = (await browserWith(null, session)).deviceToken();
  expect((await browserWith(null, session)).deviceToken()).toBe(token);
});
