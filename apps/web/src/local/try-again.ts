import type { Game } from '@kings-corner/rules';
import { navigate } from '../browser/route.ts';
import { dealFrom } from './engine/deals.ts';

/** Plays on from any position of a round, in that seat, with Hard in the others. */
export async function tryAgainFrom(game: Game, seat: number): Promise<void> {
  await dealFrom(game, seat);
  navigate('play/again');
}
