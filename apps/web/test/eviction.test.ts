import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const NAME = 'kings-corner:name';

/** As in a browser, its items are its own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, json) {
    this[key] = json;
  }
  removeItem(key) {
    delete this[key];
  }
}

let page = null;

beforeEach(() => {
  vi.resetModules();
  const events = new EventTarget();
  page = {
    localStorage: new FakeStorage(),
    sessionStorage: new FakeStorage(),
    reload: vi.fn(),
    inOtherTab(key, newValue) {
      const oldValue = page.localStorage.getItem(key);
      if (newValue === null) page.localStorage.removeItem(key);
      else page.localStorage.setItem(key, newValue);
      events.dispatchEvent(Object.assign(new Event('storage'), { key, oldValue, newValue }));
    },
  };
  vi.stubGlobal('window', page);
  vi.stubGlobal('location', page);
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('document', { baseURI: 'http://localhost/', querySelector: () => null });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('what is stored again is the latest of any tab, and only our own', async () => {
  Object.assign(page.localStorage, { [NAME]: '"Ann"', 'kings-corner:old': '1', theirs: '1' });
  const { followOtherTabs, restoreStorage } = await import('../src/base/browser/storage.ts');
  restoreStorage();
  followOtherTabs();
  page.inOtherTab(NAME, '""');
  page.inOtherTab('kings-corner:old', null);
  page.localStorage = new FakeStorage();
  restoreStorage();
  expect({ ...page.localStorage }).toEqual({ [NAME]: '""' });
});

test('a change made just after storage was cleared keeps the other preferences', async () => {
  const { prefer } = await import('../src/base/session/preferences.ts');
  prefer({ name: 'Ann' });
  page.localStorage = new FakeStorage();
  prefer({ felt: 'wine' });
  const kept = JSON.parse(page.localStorage['kings-corner:preferences']);
  expect(kept).toMatchObject({ name: 'Ann', felt: 'wine' });
});

test('another tab’s token is a sign-out only if it replaced one', async () => {
  const { deviceToken, onTokenReplacedElsewhere } = await import('../src/base/session/device.ts');
  const signOut = vi.fn();
  onTokenReplacedElsewhere(signOut);
  deviceToken();
  page.localStorage = new FakeStorage();
  page.inOtherTab('kings-corner:device', '"made-after-an-eviction"');
  expect(signOut).not.toHaveBeenCalled();
  page.inOtherTab('kings-corner:device', '"made-by-a-sign-out"');
  expect(signOut).toHaveBeenCalledOnce();
});

test.each([
  ['reloads once if the server answers', { isServerUp: true, isUnsaved: false }, 1],
  ['waits while the server is away', { isServerUp: false, isUnsaved: false }, 0],
  ['costs no unsaved game', { isServerUp: true, isUnsaved: true }, 0],
])('a download that always fails %s', async (_, { isServerUp, isUnsaved }, reloads) => {
  const { holdReloads, keepFetching } = await import('../src/base/browser/downloads.ts');
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async () => ({ ok: isServerUp, json: async () => ({}) }));
  holdReloads(isUnsaved);
  keepFetching(async () => false, vi.fn());
  await vi.advanceTimersByTimeAsync(300_000);
  expect(page.reload).toHaveBeenCalledTimes(reloads);
});

test.each([
  ['Europe/Paris', -60, 'Europe/Paris'],
  ['Etc/Unknown', 0, 'Etc/GMT+0'],
  [undefined, 300, 'Etc/GMT+5'],
  ['+03:00', -180, 'Etc/GMT-3'],
])('the zone %s, %i minutes behind UTC, is sent as %s', async (timeZone, behind, sent) => {
  const { nearestZone } = await import('../src/base/browser/time-zone.ts');
  vi.spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions').mockReturnValueOnce({ timeZone });
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValueOnce(behind);
  expect(nearestZone()).toBe(sent);
  expect(() => new Intl.DateTimeFormat('en', { timeZone: sent })).not.toThrow();
});
