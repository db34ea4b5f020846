import type { GameKind } from '@kings-corner/protocol';
import type { RoomStore } from '@kings-corner/room';
import { watchSummaries } from '../summaries.ts';
import { withResultNoted } from './finish.ts';
import { changeGame, readGame } from './saved-games.ts';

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
        // Before the write, so that closing the page cannot leave a finished game with no result.
        const game = withResultNoted(kind, {
          ...found,
          room,
          rounds: [...found.rounds, ...rounds],
        });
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
