import { forgetDays } from '../daily/days.ts';
import { forgetChoices } from './choices.ts';
import { forgetGlances } from './glance.ts';
import { forgetResults } from './results.ts';

/** For a device that changes hands. */
export async function forgetLocalGames(): Promise<void> {
  forgetResults();
  forgetDays();
  forgetChoices();
  forgetGlances();
  await (await import('./engine/shelf.ts')).clearShelf();
}
