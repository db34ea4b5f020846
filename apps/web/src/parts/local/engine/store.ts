import { type GameKind, type GameResult, nameKey } from '@kings-corner/protocol';
import type { RoomStore } from '@kings-corner/room';
import { joinRecords } from '@kings-corner/rules/recording';
import { usePreferences } from '../../../base/session/preferences.ts';
import { noteFinish } from '../../daily/days.ts';
import { keepResult } from '../results.ts';
import { watchSummaries } from '../summaries.ts';
import { changeGame, readGame, type SavedGame } from './saved-games.ts';

/** The member whose record gets the result, if any. A daily or repeated deal is no game. */
function recordHolder(kind: GameKind, { room }: SavedGame): string | undefined {
  if (kind === 'computer') return room.members[0]?.id;
  if (kind !== 'together') return undefined;
  // Those who pass a device around are known to it only by the names that they typed.
  const own = nameKey(usePreferences.getState().name);
  return room.members.find(({ name }) => nameKey(name) === own)?.id;
}

/** Doing it twice changes nothing. */
function noteResult(kind: GameKind, game: SavedGame, result: GameResult): void {
  const { room, daily, rounds } = game;
  const you = recordHolder(kind, game);
  const own = result.players?.find(({ bot }) => !bot);
  if (you) keepResult({ id: room.code, you, result, record: joinRecords(rounds) });
  const rivalCards = result.players?.find(({ bot }) => bot)?.cardsLeft ?? null;
  if (daily && own) noteFinish(daily, { ...own, rivalCards });
}

/** The store of the one room that a kind of game has. It has no chat, and nobody comes or goes. */
export function storeFor(kind: GameKind): RoomStore {
  return {
    async load(code, known) {
      const room = (await readGame(kind))?.room;
      if (room?.code !== code) return 'unknown-table';
      // A room that has long been unused goes back to its lobby, and this one has none.
      return room.version === known?.version ? known : { ...room, usedAt: Date.now() };
    },
    async save(room, entries) {
      const rounds = entries.flatMap((entry) => (entry.kind === 'round' ? entry.record : []));
      const saved = await changeGame(kind, (found) => {
        if (found?.room.code !== room.code || found.room.version !== room.version - 1) return null;
        const game = { ...found, room, rounds: [...found.rounds, ...rounds] };
        // Before the write, so that closing the page cannot leave a finished game with no result.
        for (const entry of entries) {
          if (entry.kind === 'result') noteResult(kind, game, entry.result);
        }
        const last = game.rounds.length;
        // A second try began part-way, so no seed would give a friend the same round.
        const isWholeRound = rounds.length > 0 && kind !== 'again';
        const seed = isWholeRound && room.match && { [last]: room.match.botSeed };
        return { ...game, botSeeds: { ...found.botSeeds, ...seed } };
      });
      return saved ? 'saved' : 'conflict';
    },
    watch: (code, onChange) =>
      watchSummaries(({ [kind]: summary }) =>
        onChange(summary?.code === code ? summary.version : null),
      ),
    remove: async () => 'unavailable',
    readSeen: async () => new Map(),
    noteSeen() {},
    readFormer: async () => null,
    readChat: async () => [],
  };
}
