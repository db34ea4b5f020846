// What becomes of a device whose token was revoked, here or from another.
import { create } from 'zustand';
import { forgetLeftovers } from '../connection/leftovers.ts';
import { client } from '../connection/store.ts';
import { forgetLocalGames } from '../local/forget.ts';
import { forgetBookmarks } from '../memory/bookmarks.ts';
import { deviceToken, onTokenReplacedElsewhere, replaceToken } from '../memory/device.ts';
import { forgetOldSeats } from '../memory/old-seats.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { forgetTabSeats } from '../memory/tab-seats.ts';
import { useRevoked } from './calls.ts';
import { loadPerson, notePersonChanged, usePersonState } from './store.ts';
import { clearTables } from './tables.ts';

/** `count` rises with each sign-out, and the page is drawn afresh. `isNews` until it has been read. */
export const useSignOuts = create(() => ({ count: 0, isNews: false }));

/** Leaves nothing of the person for whoever uses the device next. */
export function startAfresh({ isNews }: { isNews: boolean }): void {
  const nobody = { name: '', face: null };
  client.close();
  if (replaceToken()) {
    prefer(nobody);
    forgetBookmarks();
    void forgetLocalGames();
  } else usePreferences.setState(nobody);
  forgetOldSeats();
  forgetTabSeats();
  forgetLeftovers();
  clearTables();
  usePersonState.setState({ profile: null, sheet: null });
  notePersonChanged();
  // A socket cannot drop a revoked cookie, so a call goes first.
  void loadPerson().then(() => useSignOuts.setState(({ count }) => ({ count: count + 1, isNews })));
}

export function watchForSignOut(): void {
  const react = (): void => startAfresh({ isNews: true });
  onTokenReplacedElsewhere(react);
  useRevoked.subscribe(({ token }) => token === deviceToken() && react());
  client.subscribe(() => client.getState().refused === 'signed-out' && react());
}
