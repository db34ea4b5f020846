import { t } from '@kings-corner/messages';
import type { Season } from '@kings-corner/protocol/person';
import { itemAt } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { playerName } from '../../base/words/people.ts';
import { numberText } from '../../base/words/results.ts';
import { Line, Plot, type Point } from '../plot/plot.tsx';

/** So that the lines differ without color, as on paper. */
const DASHES = ['none', '10 5', '1 5', '14 5 1 5', '4 5', '8 5 1 5 1 5'];

const SAMPLE: Point[] = [
  [0, 0.5],
  [2, 0.5],
];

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
      <Plot
        title={t('seasons.race')}
        top={numberText(most)}
        bottom={numberText(0)}
        end={t('seasons.after', { games })}
      >
        {race.points.map((points, runner) => (
          <Line
            key={runner}
            team={runner}
            dashes={DASHES[runner]}
            points={points.map((total, mark) => [itemAt(race.after, mark) / games, total / most])}
          />
        ))}
      </Plot>
      <ul className="cluster">
        {race.points.map((_, runner) => (
          <li key={runner}>
            <svg aria-hidden="true" viewBox="0 0 2 1">
              <Line team={runner} dashes={DASHES[runner]} points={SAMPLE} />
            </svg>
            <bdi>{itemAt(players, runner).players.map(playerName)[0]}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}
