import { t } from '@kings-corner/messages';
import {
  itemAt,
  type Rules,
  range,
  ranked,
  seatsOf,
  startingTotals,
  sum,
} from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import type { Scene } from '../../base/session/scene.ts';
import { Faces } from '../../base/ui/avatar.tsx';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { type Cast, colorOf, likenessOf, seatName, teamName } from '../../base/words/people.ts';
import {
  goalText,
  type LastRound,
  lastRoundOf,
  numberText,
  signed,
} from '../../base/words/results.ts';
import { longestWord } from '../seats/short-names.ts';
import './results.css';

/** Past these, each team has a row, since columns would be too narrow for the names. */
const MOST_COLUMNS = 3;
const MOST_NAMES_ACROSS = 4;
const MOST_LETTERS_ACROSS = 21;
const BRIEF_LINES = 4;

interface SheetProps {
  cast: Cast;
  rules: Rules;
  /** The totals after each finished round. */
  sheet: readonly (readonly number[])[];
  totals: readonly number[];
  /** By team, how many rounds were played before it was dealt in. */
  roundsMissed?: readonly number[];
  winners?: readonly number[] | null;
  lastRound?: LastRound;
  /** The number of the sheet's first round, in a record that starts late. */
  firstRound?: number;
  /** Leaves out all but the latest rounds. */
  isBrief?: boolean;
  /** Too narrow for names side by side. */
  isNarrow?: boolean;
  /** Paper has room for a column for each team. */
  isOnPaper?: boolean;
}

interface Line {
  readonly title: string;
  readonly cells: readonly string[];
}

/** What each team began with, and then what each round did. */
function linesOf({
  cast,
  rules,
  sheet,
  totals,
  roundsMissed = [],
  firstRound = 1,
}: SheetProps): Line[] {
  const start = startingTotals(rules, cast.seating).map((total, team) =>
    roundsMissed[team] ? itemAt(itemAt(sheet, 0), team) : total,
  );
  // Antes, fees and rewards count before their round is over.
  const isUnderWay = totals.some((total, team) => total !== (sheet.at(-1) ?? start)[team]);
  const rounds = (isUnderWay ? [...sheet, totals] : sheet).map((after, round) => ({
    title: round < sheet.length ? numberText(round + firstRound) : t('results.sheet.now'),
    cells: after.map((total, team) => {
      if (round < (roundsMissed[team] ?? 0)) return '';
      const change = total - itemAt(sheet[round - 1] ?? start, team);
      return change === 0 ? numberText(0) : signed(change);
    }),
  }));
  const opening = { title: t('results.sheet.start'), cells: start.map(numberText) };
  return start.some((total) => total !== 0) ? [opening, ...rounds] : rounds;
}

function TeamFaces({ cast, team }: { cast: Cast; team: number }): ReactNode {
  return (
    <span className="team-faces">
      <Faces people={seatsOf(cast.seating, team).map((seat) => likenessOf(cast, seat))} />
      {cast.seating.teams > 0 && <TeamBadge team={team} />}
    </span>
  );
}

function Total({ team, totals, winners }: SheetProps & { team: number }): ReactNode {
  return (
    <td className="sheet-total">
      {winners?.includes(team) && (
        <span role="img" aria-label={t('results.sheet.winner')}>
          <Crown />
        </span>
      )}
      <b>{numberText(itemAt(totals, team))}</b>
    </td>
  );
}

function TeamsAcross(props: SheetProps): ReactNode {
  const { cast, totals } = props;
  const teams = range(totals.length);
  const lines = linesOf(props);
  return (
    <>
      <thead>
        <tr>
          <th scope="col">{t('results.sheet.round')}</th>
          {teams.map((team) => (
            <th
              key={team}
              scope="col"
              data-team={colorOf(cast, team)}
              aria-label={teamName(cast, team)}
            >
              <TeamFaces cast={cast} team={team} />
              {seatsOf(cast.seating, team).map((seat) => (
                <bdi key={seat}>{seatName(cast, seat)} </bdi>
              ))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(props.isBrief ? lines.slice(-BRIEF_LINES) : lines).map(({ title, cells }) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {cells.map((cell, team) => (
              <td key={team}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('results.sheet.total')}</th>
          {teams.map((team) => (
            <Total key={team} team={team} {...props} />
          ))}
        </tr>
      </tfoot>
    </>
  );
}

function TeamsDown(props: SheetProps): ReactNode {
  const { cast, rules, totals, isBrief } = props;
  const lines = isBrief ? [] : linesOf(props);
  return (
    <tbody className="teams-down">
      {ranked(rules, totals).map((team) => (
        <tr key={team} data-team={colorOf(cast, team)}>
          <th scope="row">
            <TeamFaces cast={cast} team={team} />
            <span>
              <bdi>{teamName(cast, team)}</bdi>
              <small className="by-round">
                {lines.map(({ title, cells }) => (
                  <span key={title} title={title}>
                    {cells[team] || '·'}
                  </span>
                ))}
              </small>
            </span>
          </th>
          <Total team={team} {...props} />
        </tr>
      ))}
    </tbody>
  );
}

function fitsAcross({ cast, totals, isNarrow }: SheetProps): boolean {
  const letters = sum(totals.map((_, team) => longestWord(teamName(cast, team))));
  return (
    !isNarrow &&
    totals.length <= MOST_COLUMNS &&
    cast.names.length <= MOST_NAMES_ACROSS &&
    letters <= MOST_LETTERS_ACROSS
  );
}

/** The score pad of any game, live or saved. */
export function Sheet(props: SheetProps): ReactNode {
  // Paper is read by everyone, so nobody on it is "You".
  const cast = props.isOnPaper ? { ...props.cast, seat: null } : props.cast;
  const Body = props.isOnPaper || fitsAcross(props) ? TeamsAcross : TeamsDown;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div className="score-sheet paper" tabIndex={0}>
      <table>
        <caption>{goalText(props.rules, props.lastRound)}</caption>
        <Body {...props} cast={cast} />
      </table>
    </div>
  );
}

type ScoreSheetProps = { scene: Scene } & Pick<SheetProps, 'isBrief' | 'isNarrow' | 'isOnPaper'>;

export function ScoreSheet({ scene, ...look }: ScoreSheetProps): ReactNode {
  const { game, view, credited } = scene;
  return (
    <Sheet {...game} {...look} cast={credited} lastRound={lastRoundOf(game)} totals={view.totals} />
  );
}
