// What every hosted table has of Help me. The rest is fetched on demand.
import { t } from '@kings-corner/messages';
import { isOffered } from '@kings-corner/protocol';
import { type ReactNode, useMemo, useState } from 'react';
import { isOwnTurn, type Scene } from '../../base/session/scene.ts';
import { ToolButton } from '../../base/ui/button.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';

const AskSheet = onDemand(async () => (await import('./helping.tsx')).AskSheet);
const Helping = onDemand(async () => (await import('./helping.tsx')).Helping);

export function fetchHelpMe(): Promise<unknown> {
  return Promise.all([AskSheet.fetch(), Helping.fetch()]);
}

/** It stays on the rail while others play, so that no button moves as the turn passes. */
export function HelpMeButton({ scene: { room, game, view } }: { scene: Scene }): ReactNode {
  const [openIn, setOpenIn] = useState<number | null>(null);
  const helpers = useMemo(
    () => room.people.filter(({ id }) => isOffered(room, 'helpMe', { member: id })),
    [room],
  );
  if (helpers.length === 0) return null;
  const mayAsk = isOwnTurn(view) && !game.paused;
  const turn = view.turns.length;
  return (
    <>
      <ToolButton
        icon="people"
        label={t('table.helpMe')}
        disabled={!mayAsk}
        onClick={() => setOpenIn(turn)}
      />
      {mayAsk && openIn === turn && (
        <SafetyNet>
          <AskSheet helpers={helpers} onClose={() => setOpenIn(null)} />
        </SafetyNet>
      )}
    </>
  );
}

/** For the player who is being helped, and for the helper. Everyone else has the announcement. */
export function HelpNotice({ scene }: { scene: Scene }): ReactNode {
  const { helping, you } = scene.room;
  if (!helping || scene.game.paused || (you !== helping.player && you !== helping.helper))
    return null;
  return (
    <SafetyNet>
      <Helping scene={scene} {...helping} />
    </SafetyNet>
  );
}
