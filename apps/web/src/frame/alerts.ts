import { playTune, type Tune } from '../browser/sound.ts';
import { usePreferences } from '../memory/preferences.ts';

const BUZZ_MS = [90, 60, 90];

/** For one's turn, and for a nudge. */
export function alertPlayer(): void {
  if (usePreferences.getState().sound !== 'off') playTune('turn');
  // A browser logs an error if a page vibrates before it has been touched.
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(BUZZ_MS);
}

/** These sounds are off by default, because a video call is often running. */
export function playExtra(tune: Tune): void {
  if (usePreferences.getState().sound === 'all') playTune(tune);
}
