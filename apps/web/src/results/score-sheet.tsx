import { t } from '@kings-corner/messages';
import { itemAt, range, seatsOf, startingTotals } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import type { Scene } from '../connection/scene.ts';
import { seatName } from '../words/people.ts';
import { signed } from '../words/results.ts';
import { goal } from '../words/rules.ts';
import './results.css';

export function ScoreSheet({ scene: { game, view, cast } }: { scene: Scene }): ReactNode {
  const { rules, seating, totals } = view;
  const teams = range(totals.length);
  const history = [startingTotals(rules, seating), ...game.sheet];
  // Antes, fees and rewards count before their round is over.
  const isUnderWay = totals.some((total, team) => total !== history.at(-1)?.[team]);
  const columns = isUnderWay ? [...history, totals] : history;

  function change(round: number, team: number): string {
    const amount = itemAt(itemAt(columns, round + 1), team) - itemAt(itemAt(columns, round), team);
    return amount < 0 || (amount > 0 && rules.scoring === 'chips') ? signed(amount) : `${amount}`;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div className="score-sheet" tabIndex={0}>
      <table className="figures" data-columns={teams.length}>
        <caption>{goal(rules, view.roundNumber)}</caption>
        <thead>
          <tr>
            <th scope="col">{t('results.sheet.round')}</th>
            {teams.map((team) => (
              <th key={team} scope="col" className="team-name" data-team={team}>
                {seatsOf(seating, team).map((seat) => (
                  <span key={seat} className="clipped">
                    {seatName(cast, seat)}{' '}
                  </span>
                ))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(columns.length - 1).map((round) => (
            <tr key={round}>
              <th scope="row">{round < game.sheet.length ? round + 1 : t('results.sheet.now')}</th>
              {teams.map((team) => (
                <td key={team}>{change(round, team)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('results.sheet.total')}</th>
            {teams.map((team) => (
              <td key={team}>{totals[team]}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
