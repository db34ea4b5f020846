import { t } from '@kings-corner/messages';
import type { Season } from '@kings-corner/protocol/person';
import { itemAt } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { playerName } from '../../base/words/people.ts';
import { numberText } from '../../base/words/results.ts';

/** So that the lines differ without color, as on paper. */
const DASHES = ['none', '10 5', '1 5', '14 5 1 5', '4 5', '8 5 1 5 1 5'];

function Line({ runner, points }: { runner: number; points: string }): ReactNode {
  return <polyline data-team={runner} points={points} strokeDasharray={DASHES[runner]} />;
}

/** The leaders' points, game by game. The standings above it say the same in words. */
export function Race({ season: { players, race } }: { season: Season }): ReactNode {
  const games = race.after.at(-1) ?? 0;
  if (games < 2) return null;
  const most = Math.max(1, ...race.points.flat());
  return (
    <figure className="race">
      <figcaption>
        <h3>{t('seasons.race')}</h3>
      </figcaption>
      <div dir="ltr">
        <small>{numberText(most)}</small>
        <svg role="img" aria-label={t('seasons.race')} viewBox="0 0 1 1" preserveAspectRatio="none">
          {race.points.map((points, runner) => (
            <Line
              key={runner}
              runner={runner}
              points={points
                .map((total, mark) => `${itemAt(race.after, mark) / games},${1 - total / most}`)
                .join(' ')}
            />
          ))}
        </svg>
        <small>{numberText(0)}</small>
        <small dir="auto">{t('seasons.after', { games })}</small>
      </div>
      <ul className="cluster">
        {race.points.map((_, runner) => (
          <li key={runner}>
            <svg aria-hidden="true" viewBox="0 0 2 1">
              <Line runner={runner} points="0,.5 2,.5" />
            </svg>
            <bdi>{itemAt(players, runner).players.map(playerName)[0]}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}
