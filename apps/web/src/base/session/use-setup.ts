import type { RoomPart, RoomSettings } from '@kings-corner/protocol';
import type { HouseRules } from '@kings-corner/rules';
import { startTransition, useOptimistic } from 'react';
import { useRoom } from './room.ts';

export type Setup = Pick<RoomPart, 'rules' | 'ourRules' | 'teams'> & RoomSettings;
/** "Our rules" can be replaced, but never taken away. */
export type SetupChanges = Partial<Setup & { ourRules: HouseRules }>;

/** The table's options, with the host's changes shown before the server has answered. */
export function useSetup({
  rules,
  ourRules,
  teams,
  settings,
}: RoomPart): [Setup, (changes: SetupChanges) => void] {
  const { ask } = useRoom();
  const [setup, show] = useOptimistic(
    { rules, ourRules, teams, ...settings },
    (shown: Setup, changes: SetupChanges) => ({ ...shown, ...changes }),
  );
  const configure = (changes: SetupChanges): void =>
    startTransition(async () => {
      show(changes);
      await ask('configure', changes);
    });
  return [setup, configure];
}
