import { paragraph, t } from '@kings-corner/messages';
import type { View } from '@kings-corner/rules';
import { memo, type ReactNode, useState } from 'react';
import { useElapsed } from '../../base/browser/hooks.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { isOwnTurn, roundKey, type Scene } from '../../base/session/scene.ts';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import {
  type Deed,
  deedSentence,
  type LoggedTurn,
  newDeeds,
  roundLog,
} from '../../base/words/log.ts';
import { type Cast, who } from '../../base/words/people.ts';

const ReadAloud = onDemand(async () => (await import('./read-aloud.ts')).ReadAloud, 'table');

export function told(cast: Cast, seat: number, deeds: readonly Deed[]): string {
  return paragraph(...deeds.map((deed) => deedSentence(who(cast, seat), deed)));
}

const ANNOUNCEMENTS_KEPT = 12;

interface Said {
  readonly view: View;
  readonly round: string;
  readonly log: readonly LoggedTurn[];
  /** Of all lines ever said, of which `lines` are the latest. */
  readonly count: number;
  readonly lines: readonly string[];
}

function news(scene: Scene, was: readonly LoggedTurn[], log: readonly LoggedTurn[]): string[] {
  return newDeeds(was, log).map(({ seat, deeds }) => told(scene.cast, seat, deeds));
}

/** Says each move as it happens: to a screen reader, and aloud to whoever asks. */
export const SpokenLog = memo(function SpokenLog({ scene }: { scene: Scene }): ReactNode {
  const { view, game, cast } = scene;
  const round = roundKey(game);
  const isAloud = usePreferences(({ aloud }) => aloud);
  const [said, setSaid] = useState<Said>({ view, round: '', log: [], count: 0, lines: [] });
  const [checkpoints] = useState([]);
  // A screen reader says nothing of what a live region holds when it first appears.
  const isHeard = useElapsed(null, 0);
  if (isHeard && (said.view !== view || said.round !== round)) {
    const isSameRound = said.round === round;
    const log = roundLog(view, game.marks, checkpoints);
    const opening = paragraph(
      t('log.round', { round: game.round }),
      t('log.dealt', who(cast, view.dealer)),
      isOwnTurn(view) && t('table.yourTurn'),
    );
    const added = isSameRound ? news(scene, said.log, log) : [opening];
    const lines = [...(isSameRound ? said.lines : []), ...added].slice(-ANNOUNCEMENTS_KEPT);
    setSaid({ view, round, log, count: said.count + added.length, lines });
  }
  const numbered = said.lines.map((text, index) => ({
    text,
    key: said.count - said.lines.length + index,
  }));
  return (
    <>
      <div className="spoken" role="log" aria-label={t('log.moves')}>
        {numbered.map(({ text, key }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
      {isAloud && (
        <div hidden>
          <SafetyNet>
            <ReadAloud scene={scene} />
          </SafetyNet>
        </div>
      )}
    </>
  );
});
