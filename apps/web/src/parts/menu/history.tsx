import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { FormerPeople, Standings } from '@kings-corner/protocol/person';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { ON_MOUNT } from '../../base/session/fetched.ts';
import { fetchFormer, fetchHistory, fetchStandings } from '../../base/session/records.ts';
import { usePages } from '../../base/session/use-pages.ts';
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

export function History({ room }: { room: RoomPart }): ReactNode {
  const { code, game } = room;
  // A game that ends or is abandoned changes the key, so all is fetched again.
  const key = `${code} ${game?.number} ${Boolean(game?.winners)}`;
  const { data: standings } = useSWR(`standings ${key}`, () => fetchStandings(code), ON_MOUNT);
  const former = usePages(`former ${key}`, (before?: string) => fetchFormer(code, before));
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
        rows={playerRows(
          room,
          former.pages?.flatMap(({ people }) => people) ?? [],
          standings?.computers ?? [],
        )}
      />
      {former.pages?.at(-1)?.next && (
        <Button look="link" onClick={former.fetchNext}>
          {t('person.standings.moreFormer')}
        </Button>
      )}
      <Tallies heads={[t('person.standings.partners'), ...figures]} rows={partnerships ?? []} />
      <PastGames
        name={`history ${key}`}
        fetchPage={(before?: number) => fetchHistory(code, before)}
        none={t('person.standings.none')}
      >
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
