import { useEffect, useState } from 'react';
import { usePreferences } from '../../../base/session/preferences.ts';
import { readGame, type SavedGame } from '../../../parts/local/engine/shelf.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';

/** A name may be given or changed after the deal. */
function withOwnName(saved: SavedGame, name: string): SavedGame {
  const [own, ...others] = saved.room.members;
  if (!name || others.length > 0) return saved;
  const seat = saved.room.seats.findIndex(({ id }) => id === own?.id);
  const renamed = (one: string, at: number): string =>
    at === seat && one === own?.name ? name : one;
  const rounds = saved.rounds.map((round) => ({ ...round, players: round.players.map(renamed) }));
  return { ...saved, rounds };
}

/** The game as it was saved when this was mounted. Null until it is read, or a round is finished. */
export function useSavedGame({ kind }: Sitting): SavedGame | null {
  const name = usePreferences((preferences) => (kind === 'together' ? '' : preferences.name));
  const [saved, setSaved] = useState<SavedGame | null>(null);
  useEffect(() => {
    void readGame(kind).then((game) => game?.rounds.length && setSaved(withOwnName(game, name)));
  }, [kind, name]);
  return saved;
}
