import { t } from '@kings-corner/messages';
import { type GameResult, PERSON_LIMITS, type RoomPart } from '@kings-corner/protocol';
import type { History, Season } from '@kings-corner/protocol/person';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { ON_MOUNT } from '../../base/session/fetched.ts';
import { fetchHistory } from '../../base/session/records.ts';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { numberText } from '../../base/words/results.ts';
import { endText, finalTotalText, namesIn, outcomeText } from '../person/past-games.tsx';
import { Printout } from '../print/printout.tsx';
import { Standings } from './standings.tsx';

function GameRow({ result }: { result: GameResult }): ReactNode {
  return (
    <tr>
      <th scope="row">{numberText(result.number)}</th>
      <td>{endText(result)}</td>
      <td>
        <b>{outcomeText(result)}</b>
        {result.teams.map((team, at) => (
          <span key={at}>
            <bdi>{t('person.names', { names: namesIn(result, team.names) })}</bdi>{' '}
            <bdi>{finalTotalText(result, team.total)}</bdi>
          </span>
        ))}
      </td>
    </tr>
  );
}

function Games({ history, of }: { history?: History | null; of: number }): ReactNode {
  const games = history?.games ?? [];
  return (
    <>
      <h3>{t('person.games')}</h3>
      {history?.next !== null && <p>{t('print.partial', { shown: games.length, all: of })}</p>}
      <table className="printed-games">
        <tbody>
          {games.map((result) => (
            <GameRow key={result.number} result={result} />
          ))}
        </tbody>
      </table>
    </>
  );
}

/** The browser's own Print cannot wait, so a long page of games is fetched ahead. */
export function PrintSeason({ room, season }: { room: RoomPart; season: Season }): ReactNode {
  const { number, games } = season;
  const [hasFailed, setFailed] = useState(false);
  const fetchPage = (before?: number): Promise<History | null> =>
    fetchHistory(room.code, { season: number, before, limit: PERSON_LIMITS.mostGamesPerPage });
  const { data, mutate } = useSWR(
    `printed ${room.code} ${number} ${games}`,
    () => fetchPage(),
    ON_MOUNT,
  );

  async function fetchRest(): Promise<boolean> {
    let all = data ?? (await fetchPage());
    while (all?.next) {
      const page = await fetchPage(all.next);
      all = page && { ...page, games: [...all.games, ...page.games] };
    }
    setFailed(!all);
    if (all) await mutate(all, { revalidate: false });
    return all !== null;
  }

  return (
    <>
      <Printout title={t('seasons.number', { number })} prepare={fetchRest}>
        <Standings room={room} season={season} />
        <Games history={data} of={games} />
      </Printout>
      <ErrorLine text={hasFailed && t('troubles.offline')} />
    </>
  );
}
