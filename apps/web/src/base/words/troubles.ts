import { t } from '@kings-corner/messages';
import { LIMITS } from '@kings-corner/protocol';
import type { Trouble } from '../session/room.ts';

/** `longestName` is for a table's name, which may be longer than a person's. */
export function troubleText(trouble: Trouble, longestName: number = LIMITS.nameLength): string {
  switch (trouble) {
    // The page judges a move before sending it, so the rules refuse one only when it came too late.
    case 'round-over':
    case 'not-your-turn':
    case 'card-not-held':
    case 'does-not-fit':
    case 'corner-needs-king':
    case 'corner-stays':
    case 'no-pile-there':
    case 'pile-into-gap':
    case 'slip-not-allowed':
    case 'slip-under-corner':
    case 'slip-needs-gap':
    case 'nothing-to-undo':
    case 'must-play':
      return t('troubles.stale');
    case 'bad-name':
      return t('troubles.bad-name', { longest: longestName });
    case 'bad-text':
      return t('troubles.bad-text', { longest: LIMITS.chatLength });
    default:
      return t(`troubles.${trouble}`);
  }
}
