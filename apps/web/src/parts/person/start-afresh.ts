import type { Client } from '@kings-corner/client';
import { showBadge } from '../../base/browser/badge.ts';
import { replaceToken } from '../../base/session/device.ts';
import { forgetFetched } from '../../base/session/fetched.ts';
import { forgetLeftovers } from '../../base/session/leftovers.ts';
import { forgetOldSeats } from '../../base/session/old-seats.ts';
import { loadPerson, notePersonChanged, usePersonState } from '../../base/session/person.ts';
import { prefer, usePreferences } from '../../base/session/preferences.ts';
import { forgetTabSeats } from '../../base/session/tab-seats.ts';
import { forgetLocalGames } from '../local/forget.ts';
import { forgetBookmarks } from '../people/notices/bookmarks.ts';

/** Clears all of the person's data from this browser, and starts with a new token. */
export function startAfresh(client: Client, { isNews }: { isNews: boolean }): void {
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
  forgetFetched();
  void showBadge(0);
  usePersonState.setState({ profile: null, sheet: null });
  notePersonChanged();
  // Only an HTTP response can clear a revoked cookie, so this comes before reconnecting.
  void loadPerson().then(() =>
    usePersonState.setState(({ signOuts }) => ({ signOuts: signOuts + 1, isSignedOut: isNews })),
  );
}
