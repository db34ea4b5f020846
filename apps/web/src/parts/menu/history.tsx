import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { FormerPeople, Standings } from '@kings-corner/protocol/person';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { fetchFormer, fetchHistory, fetchStandings } from '../../base/session/records.ts';
import { Button } from '../../base/ui/button.tsx';
import { showReview } from '../frame/overlay.ts';
import { memberIn } from '../people/line-up.ts';
import {
  PastGame,
  PastGames,
  playerLikeness,
  Tallies,
  type TallyRow,
} from '../person/past-games.tsx';
import { Download } from '../scores/download.tsx';

/** Members, former members and computers together: most wins first, and then fewest games. */
function playerRows(
  room: RoomPart,
  former: FormerPeople['people'],
  computers: Standings['computers'],
): TallyRow[] {
  const all = [
    ...room.people.map((one) => ({ ...one, note: undefined })),
    ...former
      .filter(({ id }) => !memberIn(room, id))
      .map((one) => ({ ...one, note: t('person.standings.former') })),
    ...computers.map(({ games, wins, ...one }) => ({
      ...one,
      played: games,
      won: wins,
      note: one.bot
        ? t('person.record.computer', { level: t(`names.level.${one.bot}`) })
        : undefined,
    })),
  ];
  return all
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played)
    .map((one) => ({
      people: [playerLikeness(one)],
      name: one.name,
      note: one.note,
      figures: [one.played, one.won],
    }));
}

/** Those who have left, a page at a time. The function fetches the next. */
function useFormer(code: string): [FormerPeople, () => Promise<void>] {
  const [shown, setShown] = useState<FormerPeople>({ people: [], next: null });
  const loadAfter = useCallback(
    async (earlier: FormerPeople | null) => {
      const page = await fetchFormer(code, earlier?.next ?? null);
      if (page) setShown({ ...page, people: [...(earlier?.people ?? []), ...page.people] });
    },
    [code],
  );
  useEffect(() => void loadAfter(null), [loadAfter]);
  return [shown, () => loadAfter(shown)];
}

function Results({ room }: { room: RoomPart }): ReactNode {
  const { code } = room;
  const [standings, setStandings] = useState<Standings | null>(null);
  const [former, loadFormer] = useFormer(code);
  const fetchPage = useCallback((before?: number) => fetchHistory(code, before), [code]);
  useEffect(() => void fetchStandings(code).then(setStandings), [code]);
  const figures = [t('person.played'), t('person.standings.won')];
  const partnerships = standings?.partnerships.map(({ players, games, wins }) => ({
    people: players.map(playerLikeness),
    name: t('person.names', { names: players.map(({ name }) => name) }),
    figures: [games, wins],
  }));
  return (
    <>
      <Tallies
        heads={[t('person.standings.player'), ...figures]}
        rows={playerRows(room, former.people, standings?.computers ?? [])}
      />
      {former.next !== null && (
        <Button look="link" onClick={loadFormer}>
          {t('person.standings.moreFormer')}
        </Button>
      )}
      <Tallies heads={[t('person.standings.partners'), ...figures]} rows={partnerships ?? []} />
      <PastGames fetchPage={fetchPage} none={t('person.standings.none')}>
        {(result) => (
          <PastGame key={result.number} result={result}>
            {result.rounds !== 0 && (
              <>
                <Button
                  look="link"
                  onClick={() => showReview({ game: result.number, round: 1, seat: null })}
                >
                  {t('person.game.open')}
                </Button>
                <Download source={{ code, game: result.number }} game={result.number} />
              </>
            )}
          </PastGame>
        )}
      </PastGames>
    </>
  );
}

/** Starts afresh when a game ends or is abandoned while it is open. */
export function History({ room }: { room: RoomPart }): ReactNode {
  return <Results key={room.game && !room.game.winners ? room.game.number : 0} room={room} />;
}
