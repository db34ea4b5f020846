import { teamOf, type View } from '@kings-corner/rules';
import { memo, type ReactNode, useState } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { isOwnTurn, roundKey, type Scene } from '../connection/scene.ts';
import { deedsSince, type LoggedTurn, roundLog, told } from '../words/log.ts';
import { seatName } from '../words/people.ts';

/** The round so far, latest first. */
export function Log({ scene: { view, cast } }: { scene: Scene }): ReactNode {
  const turns = roundLog(view).filter(({ deeds }) => deeds.length > 0);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className="log" aria-label="This round" tabIndex={0}>
      {turns.length === 0 && <p className="muted">{seatName(cast, view.dealer)} dealt.</p>}
      <ol>
        {turns.reverse().map(({ number, seat, deeds }) => (
          <li key={number}>
            <span className="team-name" data-team={teamOf(view.seating, seat)}>
              {seatName(cast, seat)}
            </span>{' '}
            {told(deeds)}.
          </li>
        ))}
      </ol>
    </section>
  );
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
  return log.flatMap(({ number, seat, deeds }) => {
    const added = deedsSince(was[number]?.deeds ?? [], deeds);
    return added.length > 0 ? `${seatName(scene.cast, seat)} ${told(added)}.` : [];
  });
}

/** Says each move to a screen reader as it happens. */
export const Announcer = memo(function Announcer({ scene }: { scene: Scene }): ReactNode {
  const { view, game, cast } = scene;
  const round = roundKey(game);
  const [said, setSaid] = useState<Said>({ view, round: '', log: [], count: 0, lines: [] });
  // A screen reader says nothing of what a live region holds when it first appears.
  const isHeard = useElapsed(null, 0);
  if (isHeard && (said.view !== view || said.round !== round)) {
    const isSameRound = said.round === round;
    const log = roundLog(view);
    const opening = `Round ${game.round}. ${seatName(cast, view.dealer)} dealt.${isOwnTurn(view) ? ' Your turn.' : ''}`;
    const added = isSameRound ? news(scene, said.log, log) : [opening];
    const lines = [...(isSameRound ? said.lines : []), ...added].slice(-ANNOUNCEMENTS_KEPT);
    setSaid({ view, round, log, count: said.count + added.length, lines });
  }
  const numbered = said.lines.map((text, index) => ({
    text,
    key: said.count - said.lines.length + index,
  }));
  return (
    <div className="spoken" role="log" aria-label="Moves">
      {numbered.map(({ text, key }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
});
