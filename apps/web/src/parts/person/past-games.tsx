// Finished games, as a table's history and a person's record both list them.

import { t } from '@kings-corner/messages';
import type { GameResult } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import { usePages } from '../../base/session/use-pages.ts';
import { Faces, type Likeness } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { dateText } from '../../base/words/language.ts';
import { playerName } from '../../base/words/people.ts';
import './past-games.css';

export function playerLikeness({ name, face, bot }: Likeness & { bot?: string | null }): Likeness {
  return { name, face, isBot: Boolean(bot) };
}

export function endText({ endedAt }: GameResult): string {
  return dateText(endedAt, { dateStyle: 'medium', timeStyle: 'short' });
}

export function finalTotalText({ scoring }: GameResult, total: number): string {
  const unit = scoring === 'points' || scoring === 'wins' ? scoring : 'other';
  return t('person.game.total', { scoring: unit, total });
}

/** By name, since results from earlier releases give a team no ids. */
export function namesIn({ players }: GameResult, names: readonly string[]): string[] {
  return names.map((name) =>
    playerName(players?.find((one) => one.name === name) ?? { name, bot: null }),
  );
}

export function outcomeText(result: GameResult): string {
  if (result.ending === 'abandoned') return t('person.game.abandoned');
  const names = result.teams.flatMap((team) => (team.won ? namesIn(result, team.names) : []));
  const isTie = result.teams.filter(({ won }) => won).length > 1;
  return isTie
    ? t('person.game.tie', { names })
    : t('person.game.won', { names, count: names.length });
}

/** Null for a game of the first release, which kept no reason. */
function endingText({ ending, endedBy, rounds = 0 }: GameResult): string | null {
  if (!ending) return null;
  const name = endedBy ?? t('names.someone');
  if (ending === 'abandoned' || ending === 'lastRound')
    return t(`person.ending.${ending}`, { name, rounds });
  if (ending === 'target') return t('person.ending.target', { rounds });
  return t(`person.ending.${ending}`, { rounds });
}

interface PastGameProps {
  result: GameResult;
  /** Where it was played, unless that goes without saying. */
  place?: string;
  /** What can be done with it. */
  children: ReactNode;
}

export function PastGame({ result, place, children }: PastGameProps): ReactNode {
  const { teams, players } = result;
  const date = endText(result);
  const ending = endingText(result);
  const faceOf = (name: string, id?: string): Likeness =>
    playerLikeness(players?.find((player) => player.id === id) ?? { name });
  return (
    <li className="past-game paper">
      <h4>{outcomeText(result)}</h4>
      <small>{place ? t('person.game.placeAndDate', { place, date }) : date}</small>
      <ul>
        {teams.map(({ names, ids, total, won }, team) => (
          <li key={team} data-won={won || undefined}>
            <Faces people={names.map((name, index) => faceOf(name, ids?.[index]))} />
            <span>{t('person.names', { names: namesIn(result, names) })}</span>
            {won && <Crown />}
            <b>{finalTotalText(result, total)}</b>
          </li>
        ))}
      </ul>
      {ending && <small>{ending}</small>}
      <div className="cluster">{children}</div>
    </li>
  );
}

interface Page<Game, Cursor> {
  readonly games: readonly Game[];
  readonly next: Cursor | null;
}

interface PastGamesProps<Game, Cursor> {
  /** Its key in the cache. */
  name: string;
  /** Gives null if the server was not reached. */
  fetchPage: (before?: Cursor) => Promise<Page<Game, Cursor> | null>;
  /** Said when there is no game at all. */
  none: string;
  children: (game: Game) => ReactNode;
}

/** Newest first, a page at a time. */
export function PastGames<Game, Cursor>({
  name,
  fetchPage,
  none,
  children,
}: PastGamesProps<Game, Cursor>): ReactNode {
  const { pages, hasFailed, fetchNext } = usePages(name, fetchPage);
  const games = pages?.flatMap((page) => page.games);
  if (games?.length === 0) return <p>{none}</p>;
  if (!games && !hasFailed) return <p className="muted">{t('person.loading')}</p>;
  return (
    <section className="stack">
      <h3>{t('person.games')}</h3>
      {games && <ol className="stack">{games.map(children)}</ol>}
      <ErrorLine text={hasFailed && t('troubles.offline')} />
      {pages?.at(-1)?.next !== null && (
        <Button onClick={fetchNext}>
          {hasFailed ? t('door.tryAgain') : t('person.earlierGames')}
        </Button>
      )}
    </section>
  );
}

export interface TallyRow {
  readonly place?: number;
  readonly people: readonly Likeness[];
  readonly name: string;
  readonly note?: string;
  readonly figures: readonly number[];
}

/** `heads` name the first column, and then each figure. With no rows there is no table. */
export function Tallies({
  heads,
  rows,
}: {
  heads: readonly string[];
  rows: readonly TallyRow[];
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <table className="figures tallies">
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, people, name, note, figures }, row) => (
          <tr key={row}>
            <th scope="row">
              <span>
                {place && <b>{t('person.number', { figure: place })} </b>}
                <Faces people={people} />
                <span>
                  <bdi>{name}</bdi> {note && <small>{note}</small>}
                </span>
              </span>
            </th>
            {figures.map((figure, column) => (
              <td key={column} data-head={heads[column + 1]}>
                {t('person.number', { figure })}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
