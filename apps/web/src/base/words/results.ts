import { nounOf, paragraph, t } from '@kings-corner/messages';
import type { GamePart } from '@kings-corner/protocol';
import {
  type Card,
  cardValue,
  type Ending,
  hasPot,
  itemAt,
  lowestWins,
  MAX_ROUNDS,
  type Rules,
  seatsOf,
  teamOf,
} from '@kings-corner/rules';
import { type Cast, isOwnTeam, teamName, who } from './people.ts';

export type LastRound = 'this' | 'next' | null;

/** With a true minus sign. */
export function numberText(value: number): string {
  return t('results.number', { value }).replace('-', '−');
}

/** A change to a score. */
export function signed(amount: number): string {
  return amount < 0 ? numberText(amount) : t('results.gain', { value: amount });
}

/** What a total counts. */
export function unitOf(rules: Rules): 'points' | 'chips' | 'wins' {
  if (hasPot(rules)) return 'chips';
  return lowestWins(rules) ? 'points' : 'wins';
}

export function totalText(rules: Rules, count: number): string {
  return t(`results.total.${unitOf(rules)}`, { count });
}

/** Which round is known to end the game: the one being played, or the next to be dealt. */
export function lastRoundOf({ rules, round, result, winners }: GamePart): LastRound {
  if (winners || rules.rounds !== (result ? round + 1 : round)) return null;
  return result ? 'next' : 'this';
}

/** When the game will end, and who will have won. */
export function goalText(rules: Rules, lastRound: LastRound = null): string {
  const { scoring, target, rounds } = rules;
  const hasTarget = scoring !== 'chips';
  const atTarget = hasTarget && t('results.goal.target', { target });
  const afterRounds = (count: number): string =>
    hasTarget
      ? t('results.goal.either', { target, rounds: count })
      : t('results.goal.rounds', { rounds: count });
  const ends = rounds === null ? atTarget : afterRounds(rounds);
  return paragraph(
    lastRound ? t(`results.goal.last.${lastRound}`) : ends,
    t(`results.best.${unitOf(rules)}`),
  );
}

interface Side {
  /** `yours` is the reader and a partner, and `several` is two others. */
  readonly who: 'you' | 'one' | 'yours' | 'several';
  readonly names: string;
}

/** The values for a sentence about a team. One of three or four goes by its color, to be short. */
function side(cast: Cast, team: number): Side {
  const { length } = seatsOf(cast.seating, team);
  const isOwn = isOwnTeam(cast, team);
  if (length > 2) {
    const names = isOwn ? t('results.yourTeam') : nounOf('names.team', { team })('subject');
    return { who: 'one', names };
  }
  const alone = isOwn ? 'you' : 'one';
  const pair = isOwn ? 'yours' : 'several';
  return { who: length === 1 ? alone : pair, names: teamName(cast, team) };
}

export function roundEnding(cast: Cast, { out }: Ending): string {
  return out === null ? t('results.blocked') : t('results.wentOut', who(cast, out));
}

export function roundVerdict(cast: Cast, { out }: Ending): string {
  if (out === null) return t('results.blocked');
  return t('results.winsRound', side(cast, teamOf(cast.seating, out)));
}

export function gameHeadline(cast: Cast, winners: readonly number[]): string {
  if (winners.length === 1) return t('results.winsGame', side(cast, itemAt(winners, 0)));
  if (winners.length > 2) return t('results.manyWin', { count: winners.length });
  // "You" is written to begin a sentence, so the reader's side leads.
  const ownFirst = [...winners].sort(
    (a, b) => Number(isOwnTeam(cast, b)) - Number(isOwnTeam(cast, a)),
  );
  return t('results.sharedWin', { names: ownFirst.map((team) => side(cast, team).names) });
}

/** Why a game is over, and that it was a tie if it was. */
export function whyOver(
  cast: Cast,
  game: Pick<GamePart, 'rules' | 'sheet' | 'winners' | 'ending' | 'lastRoundBy'>,
): string {
  const { rules, sheet, winners, ending, lastRoundBy } = game;
  const totals = itemAt(sheet, -1);
  const most = Math.max(...totals);
  const teamWith = (total: number): Side => side(cast, totals.indexOf(total));
  const isYou = cast.seat !== null && cast.names[cast.seat] === lastRoundBy;
  const reasons = {
    target: () =>
      paragraph(
        t('results.ending.target', { ...teamWith(most), total: most }),
        most !== rules.target && t('results.ending.playedTo', rules),
      ),
    chips: () => t('results.ending.chips', teamWith(Math.min(...totals))),
    rounds: () => t('results.ending.rounds', { rounds: rules.rounds ?? MAX_ROUNDS }),
    lastRound: () =>
      t('results.ending.lastRound', { isYou, name: lastRoundBy ?? t('names.someone') }),
  };
  const [winner = 0, ...level] = winners ?? [];
  return paragraph(
    ending !== null && ending !== 'abandoned' && reasons[ending](),
    level.length > 0
      ? t('results.tie', { total: totalText(rules, itemAt(totals, winner)) })
      : t(`results.best.${unitOf(rules)}`),
  );
}

/** How a hand adds up, as in "10 + 3 × 1". */
export function handWorking(rules: Rules, hand: readonly Card[]): string {
  const values = hand.map((card) => cardValue(rules, card));
  return [...new Set(values)]
    .map((value) => {
      const times = values.filter((other) => other === value).length;
      return times === 1 ? `${value}` : `${times} × ${value}`;
    })
    .join(' + ');
}
