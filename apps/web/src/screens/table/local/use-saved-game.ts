import { useEffect, useState } from 'react';
import { usePreferences } from '../../../base/session/preferences.ts';
import { readGame, type SavedGame } from '../../../parts/local/engine/saved-games.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { recordUnder } from '../../../parts/local/own-name.ts';

function withOwnName(saved: SavedGame, name: string): SavedGame {
  const [own, ...others] = saved.room.members;
  if (!name || others.length > 0) return saved;
  const rounds = saved.rounds.map((round) => recordUnder(name, own?.name, round));
  return { ...saved, rounds };
}

/** The game as it was saved when this was mounted. Null until it is read, or a round is finished. */
export function useSavedGame({ kind }: Sitting): SavedGame | null {
  const name = usePreferences((own) => (kind === 'together' ? '' : own.name));
  const [saved, setSaved] = useState<SavedGame | null>(null);
  useEffect(() => {
    void readGame(kind).then((game) => game?.rounds.length && setSaved(withOwnName(game, name)));
  }, [kind, name]);
  return saved;
}
