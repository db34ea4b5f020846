import { forgetDays } from '../daily/days.ts';
import { forgetChoices } from './choices.ts';
import { forgetResults } from './results.ts';
import { clearSummaries } from './summaries.ts';

/** For a device that changes hands. */
export async function forgetLocalGames(): Promise<void> {
  forgetResults();
  forgetDays();
  forgetChoices();
  clearSummaries();
  await (await import('./engine/saved-games.ts')).clearSavedGames();
}
