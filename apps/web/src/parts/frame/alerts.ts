import type { Sound } from '../../base/browser/sounds.ts';
import { usePreferences } from '../../base/session/preferences.ts';

const BUZZ_MS = [90, 60, 90];

/** Loaded after the table. While that fails, the page is silent but works. */
const fetchSounds = () => import('../../base/browser/sounds.ts').catch(() => null);

void fetchSounds();

function playSound(sound: Sound): void {
  void fetchSounds().then((loaded) => loaded?.playSound(sound));
}

/** For one's turn, and for a nudge. */
export function alertPlayer(): void {
  if (usePreferences.getState().sound !== 'off') playSound('turn');
  // A browser logs an error if a page vibrates before it has been touched.
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(BUZZ_MS);
}

/** Someone on a video call may keep only the alerts. */
export function playExtra(sound: Sound): void {
  if (usePreferences.getState().sound === 'all') playSound(sound);
}
