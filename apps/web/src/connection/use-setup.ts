import type { RoomPart, RoomSettings } from '@kings-corner/protocol';
import { startTransition, useOptimistic } from 'react';
import { prefer } from '../memory/preferences.ts';
import { ask } from './intents.ts';

export type Setup = Pick<RoomPart, 'rules' | 'teams'> & RoomSettings;

/** The table's options, with the host's changes shown before the server has answered. */
export function useSetup({
  rules,
  teams,
  settings,
}: RoomPart): [Setup, (changes: Partial<Setup>) => void] {
  const [setup, show] = useOptimistic(
    { rules, teams, ...settings },
    (shown: Setup, changes: Partial<Setup>) => ({ ...shown, ...changes }),
  );
  const configure = (changes: Partial<Setup>): void =>
    startTransition(async () => {
      show(changes);
      if ((await ask('configure', changes)) && changes.rules)
        prefer({ lastRules: { ...changes.rules } });
    });
  return [setup, configure];
}
