// The count on the app's icon. The page and the service worker both keep it.
import type { PersonTable } from '@kings-corner/protocol/person';

/** A live game that was left on someone's turn may never be picked up, so only slow ones count. */
export function awaitsYou({ slow, isYourTurn }: Pick<PersonTable, 'slow' | 'isYourTurn'>): boolean {
  return slow !== undefined && isYourTurn;
}

/** A browser may have no badges, or refuse them to an app that is not installed. */
export async function showBadge(count: number): Promise<void> {
  if ('setAppBadge' in navigator) await navigator.setAppBadge(count).catch(() => {});
}
