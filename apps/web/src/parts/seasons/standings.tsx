import { t } from '@kings-corner/messages';
import { memberWith, type Participant, type RoomPart } from '@kings-corner/protocol';
import type { Season, SeasonLine } from '@kings-corner/protocol/person';
import type { ReactNode } from 'react';
import { useMedia } from '../../base/browser/hooks.ts';
import { Crown } from '../../base/cards/emblems.tsx';
import { usePreferences } from '../../base/session/preferences.ts';
import { dateText } from '../../base/words/language.ts';
import { playerName } from '../../base/words/people.ts';
import { playerLikeness, Tallies, type TallyRow } from '../person/past-games.tsx';
import { Race } from './race.tsx';
import './seasons.css';

export function playerNames(players: readonly Participant[]): string[] {
  return players.map(playerName);
}

function noteOn(room: RoomPart, [one, partner]: readonly Participant[]): string | undefined {
  if (!one || partner) return undefined;
  if (one.bot) return t('person.record.computer', { level: t(`names.level.${one.bot}`) });
  return memberWith(room, one.id) ? undefined : t('person.standings.former');
}

function spanText({ games, from, to }: Season): string | null {
  if (!from || !to) return null;
  const days = new Set([from, to].map((time) => dateText(time, { dateStyle: 'medium' })));
  return t('seasons.span', { games, dates: [...days].join(' – ') });
}

export function Standings({ room, season }: { room: RoomPart; season: Season }): ReactNode {
  const { number, players, partnerships } = season;
  const isEasy = usePreferences(({ easy }) => easy);
  const isStacked = useMedia('(max-width: 22.99em)') || isEasy;
  const figures = [
    t('person.played'),
    t('person.standings.won'),
    t('seasons.roundsWon'),
    t('seasons.points'),
  ];
  const rowOf = (line: SeasonLine): TallyRow => ({
    place: line.place,
    people: line.players.map(playerLikeness),
    name: t('person.names', { names: playerNames(line.players) }),
    note: noteOn(room, line.players),
    figures: [line.games, line.wins, line.roundsWon, line.points],
  });
  const champions = players.flatMap((line) => (line.place === 1 ? playerNames(line.players) : []));
  if (players.length === 0) return null;
  return (
    <div className="standings" data-stacked={isStacked || undefined}>
      <p className="muted">{spanText(season)}</p>
      {number < room.season && (
        <p className="champions">
          <Crown />
          <span>{t('seasons.champions', { names: champions, count: champions.length })}</span>
        </p>
      )}
      <Tallies heads={[t('person.standings.player'), ...figures]} rows={players.map(rowOf)} />
      <Tallies
        heads={[t('person.standings.partners'), ...figures]}
        rows={partnerships.map(rowOf)}
      />
      <p className="muted">{t('seasons.aboutPoints')}</p>
      <Race season={season} />
    </div>
  );
}
