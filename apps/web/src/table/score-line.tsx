import { t } from '@kings-corner/messages';
import { itemAt, range, ranked } from '@kings-corner/rules';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../connection/scene.ts';
import { showOverlay } from '../frame/overlay.ts';
import { isOwnTeam, teamName } from '../words/people.ts';
import { goal } from '../words/rules.ts';

function shortName({ cast, view }: Scene, team: number): string {
  const { teams } = view.seating;
  if (teams === 0) return teamName(cast, team);
  if (isOwnTeam(cast, team)) return t('table.us');
  return teams === 2 && cast.seat !== null ? t('table.them') : t('table.teamColor', { team });
}

const MOST_SHOWN = 3;

/** One's own total and the others, or of many only the best. The whole sheet is a tap away. */
export const ScoreLine = memo(function ScoreLine({ scene }: { scene: Scene }): ReactNode {
  const { rules, totals, roundNumber } = scene.view;
  const teams = range(totals.length);
  const bestFirst = ranked(rules, totals);
  const first = teams.find((team) => isOwnTeam(scene.cast, team)) ?? itemAt(bestFirst, 0);
  const isOther = (team: number): boolean => team !== first;
  const others =
    teams.length > MOST_SHOWN ? bestFirst.filter(isOther).slice(0, 1) : teams.filter(isOther);
  const shown = [first, ...others];
  return (
    <button
      type="button"
      className="score-line"
      title={t('table.scoreSheet')}
      onClick={() => showOverlay('scores')}
    >
      <span style={{ '--shown': shown.length }}>
        {rules.scoring === 'chips' && <span className="chip" />}
        {shown.map((team) => (
          <span key={team} className="team-name" data-team={team}>
            <bdi className="clipped">{shortName(scene, team)}</bdi> {totals[team]}{' '}
          </span>
        ))}
        {teams.length > MOST_SHOWN && '…'}
      </span>
      <small>{goal(rules, roundNumber)}</small>
    </button>
  );
});
