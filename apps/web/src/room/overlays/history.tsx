import { t } from '@kings-corner/messages';
import type { GameResult, RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchResults } from '../../connection/records.ts';
import { showReview } from '../../frame/overlay.ts';
import { Download } from '../../results/download.tsx';
import { Button } from '../../ui/button.tsx';
import { dateText } from '../../words/language.ts';

function Standings({ room }: { room: RoomPart }): ReactNode {
  const ranked = room.people
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played);
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">{t('menu.history.player')}</th>
          <th scope="col">{t('menu.history.played')}</th>
          <th scope="col">{t('menu.history.won')}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ id, name, played, won }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{played}</td>
            <td>{won}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PastGame({ code, result }: { code: string; result: GameResult }): ReactNode {
  const { number, endedAt, teams } = result;
  return (
    <li className="account">
      <h3>
        <time>{dateText(endedAt, { dateStyle: 'medium', timeStyle: 'short' })}</time>
      </h3>
      <ul>
        {teams.map(({ names, total, won }) => (
          <li key={names.join()} className={won ? 'team-name' : undefined}>
            {t('menu.history.team', {
              names,
              total,
              isChips: result.scoring === 'chips',
              hasWon: won,
            })}
          </li>
        ))}
      </ul>
      <div className="cluster">
        <Button look="link" onClick={() => showReview({ game: number, round: 1, seat: null })}>
          {t('menu.history.stepThrough')}
        </Button>
        <Download code={code} game={number} />
      </div>
    </li>
  );
}

export function History({ room }: { room: RoomPart }): ReactNode {
  const [results, setResults] = useState<GameResult[] | 'failed' | null>(null);
  useEffect(() => {
    fetchResults(room.code).then(setResults, () => setResults('failed'));
  }, [room.code]);

  if (results === null) return <p className="muted">{t('menu.history.loading')}</p>;
  if (results === 'failed') return <p className="error">{t('troubles.offline')}</p>;
  if (results.length === 0) return <p>{t('menu.history.none')}</p>;
  return (
    <>
      <Standings room={room} />
      <ol className="accounts">
        {results.toReversed().map((result) => (
          <PastGame key={result.number} code={room.code} result={result} />
        ))}
      </ol>
    </>
  );
}
