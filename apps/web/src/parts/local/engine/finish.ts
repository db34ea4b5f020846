// What a finished game adds to the person's record, or to their daily deals.
import { type GameKind, nameKey } from '@kings-corner/protocol';
import { finalResult } from '@kings-corner/room';
import { joinRecords } from '@kings-corner/rules/recording';
import { usePreferences } from '../../../base/session/preferences.ts';
import { noteFinish } from '../../daily/days.ts';
import { keepResult } from '../results.ts';
import type { SavedGame } from './saved-games.ts';

/** The member whose record gets the result, if any. A daily or repeated deal is no game. */
function recordHolder(kind: GameKind, { room }: SavedGame): string | undefined {
  if (kind === 'computer') return room.members[0]?.id;
  if (kind !== 'together') return undefined;
  // Those who pass a device around are known to it only by the names that they typed.
  const own = nameKey(usePreferences.getState().name);
  return room.members.find(({ name }) => nameKey(name) === own)?.id;
}

function noteResult(kind: GameKind, game: SavedGame): void {
  const { room, daily, rounds } = game;
  const you = recordHolder(kind, game);
  if (!you && !daily) return;
  const result = finalResult(room, room.usedAt);
  if (you) keepResult({ id: room.code, you, result, record: joinRecords(rounds) });
  const own = result.players?.find(({ bot }) => !bot);
  const rivalCards = result.players?.find(({ bot }) => bot)?.cardsLeft ?? null;
  if (daily && own) noteFinish(daily, { ...own, rivalCards }, room.usedAt);
}

/** Gives the same game if it is under way, or was noted before. */
export function withResultNoted(kind: GameKind, game: SavedGame): SavedGame {
  if (game.isNoted || !game.room.match?.game.winners) return game;
  noteResult(kind, game);
  return { ...game, isNoted: true };
}
