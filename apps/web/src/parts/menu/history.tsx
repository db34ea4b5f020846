import { t } from '@kings-corner/messages';
import { type GameResult, isOffered, type RoomPart } from '@kings-corner/protocol';
import type { Seasons } from '@kings-corner/protocol/person';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { saveFile } from '../../base/browser/files.ts';
import { ON_MOUNT, retryEvery } from '../../base/session/fetched.ts';
import { fetchCsv, fetchHistory, fetchSeason, fetchSeasons } from '../../base/session/records.ts';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { DangerRow } from '../../base/ui/danger-row.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { showReview } from '../frame/overlay.ts';
import { PastGame, PastGames } from '../person/past-games.tsx';
import { Download } from '../scores/download.tsx';
import { PrintSeason } from '../seasons/print-season.tsx';
import { playerNames, Standings } from '../seasons/standings.tsx';

const UNTIL_ANSWERED = { ...ON_MOUNT, ...retryEvery(3000) };

interface ChoiceProps {
  seasons: Seasons;
  value: number;
  onChange: (season: number) => void;
}

function SeasonChoice({ seasons: { current, seasons }, value, onChange }: ChoiceProps): ReactNode {
  return (
    <select
      className="season-choice"
      aria-label={t('seasons.season')}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {[{ number: current, champions: [] }, ...seasons].map(({ number, champions }) => (
        <option key={number} value={number}>
          {champions.length > 0
            ? t('seasons.wonBy', { number, names: playerNames(champions) })
            : t('seasons.number', { number })}
        </option>
      ))}
    </select>
  );
}

function CsvButton({ code }: { code: string }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  async function save(): Promise<void> {
    setFailed(!(await saveFile('kings-corner-results.csv', fetchCsv(code))));
  }
  return (
    <>
      <Button onClick={save}>{t('seasons.csv')}</Button>
      <ErrorLine text={hasFailed && t('troubles.offline')} />
    </>
  );
}

function NewSeason({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
  return (
    <DangerRow
      icon="plus"
      label={t('seasons.new.label')}
      title={t('seasons.new.label')}
      text={t('seasons.new.text')}
      yes={t('seasons.new.yes', { number: room.season + 1 })}
      onYes={() => ask('newSeason', {})}
    />
  );
}

function TableGame({ code, result }: { code: string; result: GameResult }): ReactNode {
  const { number: game, rounds } = result;
  return (
    <PastGame result={result}>
      {rounds !== 0 && (
        <>
          <Button look="link" onClick={() => showReview({ game, round: 1, seat: null })}>
            {t('person.game.open')}
          </Button>
          <Download source={{ code, game }} game={game} />
        </>
      )}
    </PastGame>
  );
}

export function History({ room }: { room: RoomPart }): ReactNode {
  const { code, game, season: current } = room;
  const [chosen, choose] = useState<number | null>(null);
  const number = chosen ?? current;
  // A game that ends or is abandoned changes the key, so all is fetched again.
  const key = `${code} ${number} ${game?.number} ${Boolean(game?.winners)}`;
  const { data: season } = useSWR(`season ${key}`, () => fetchSeason(code, number), UNTIL_ANSWERED);
  const { data: seasons } = useSWR(
    current > 1 ? `seasons ${code} ${current}` : null,
    () => fetchSeasons(code),
    UNTIL_ANSWERED,
  );
  const hasResults = season && season.players.length + season.games > 0;
  return (
    <>
      {seasons && (
        <SeasonChoice
          seasons={seasons}
          value={number}
          onChange={(one) => choose(one === current ? null : one)}
        />
      )}
      {hasResults && (
        <>
          <Standings room={room} season={season} />
          <div className="cluster">
            <PrintSeason room={room} season={season} />
            <CsvButton code={code} />
          </div>
          {number === current && isOffered(room, 'newSeason', {}) && <NewSeason room={room} />}
        </>
      )}
      <PastGames
        name={`history ${key}`}
        fetchPage={(before?: number) => fetchHistory(code, { season: number, before })}
        none={t(current > 1 ? 'seasons.none' : 'person.standings.none')}
      >
        {(result) => <TableGame key={result.number} code={code} result={result} />}
      </PastGames>
    </>
  );
}
