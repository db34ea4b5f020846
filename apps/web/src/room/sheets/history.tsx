import type { GameResult, RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchResults } from '../../connection/records.ts';
import { showReview } from '../../frame/sheet.ts';
import { Download } from '../../results/download.tsx';
import { Button } from '../../ui/button.tsx';
import { counted, isolated, listed } from '../../words/grammar.ts';
import { unitOf } from '../../words/people.ts';
import { TROUBLES } from '../../words/troubles.ts';

function Standings({ room }: { room: RoomPart }): ReactNode {
  const ranked = room.people
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played);
  return (
    <table className="sheet">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ id, name, played, won }) => (
          <tr key={id}>
            <th scope="row">{isolated(name)}</th>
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
        {new Date(endedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
      </h3>
      <ul>
        {teams.map(({ names, total, won }) => (
          <li key={names.join()} className={won ? 'team-name' : undefined}>
            {listed(names.map(isolated))}: {counted(total, unitOf(result))}
            {won && ', won'}
          </li>
        ))}
      </ul>
      <div className="cluster">
        <Button look="link" onClick={() => showReview({ game: number, round: 1, seat: null })}>
          Step through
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

  if (results === null) return <p className="muted">One moment…</p>;
  if (results === 'failed') return <p className="error">{TROUBLES.offline}</p>;
  if (results.length === 0)
    return <p>No game has been finished here yet. Keep the link: it lasts from week to week.</p>;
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
