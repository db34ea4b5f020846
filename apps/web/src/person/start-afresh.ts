import { forgetLeftovers } from '../connection/leftovers.ts';
import { client } from '../connection/store.ts';
import { forgetLocalGames } from '../local/forget.ts';
import { forgetBookmarks } from '../memory/bookmarks.ts';
import { replaceToken } from '../memory/device.ts';
import { forgetOldSeats } from '../memory/old-seats.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { forgetTabSeats } from '../memory/tab-seats.ts';
import { loadPerson, notePersonChanged, usePersonState, useSignOuts } from './store.ts';
import { clearTables } from './tables.ts';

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
