import { currentLanguage, t } from '@kings-corner/messages';
import {
  type Card,
  cardValue,
  type Ending,
  itemAt,
  type Rules,
  seatsOf,
  teamOf,
} from '@kings-corner/rules';
import { type Cast, isOwnTeam, teamName, who } from './people.ts';

/** A change to a score, with a true minus sign. */
export function signed(amount: number): string {
  const size = Math.abs(amount).toLocaleString(currentLanguage().tag);
  return amount < 0 ? `−${size}` : `+${size}`;
}

/** The values for a sentence about a team, which may be the reader, one other, or several. */
function side(cast: Cast, team: number): { who: 'you' | 'one' | 'several'; names: string } {
  const isAlone = seatsOf(cast.seating, team).length === 1;
  const alone = isOwnTeam(cast, team) ? 'you' : 'one';
  return { who: isAlone ? alone : 'several', names: teamName(cast, team) };
}

export function roundEnding(cast: Cast, { out }: Ending): string {
  return out === null ? t('results.blocked') : t('results.wentOut', who(cast, out));
}

export function roundTitle(cast: Cast, round: number, { out }: Ending): string {
  return out === null
    ? t('results.title.blocked', { round })
    : t('results.title.wentOut', { round, ...who(cast, out) });
}

export function roundVerdict(cast: Cast, { out }: Ending): string {
  if (out === null) return t('results.allPassed');
  return t('results.winsRound', side(cast, teamOf(cast.seating, out)));
}

export function gameHeadline(cast: Cast, winners: readonly number[]): string {
  if (winners.length === 1) return t('results.winsGame', side(cast, itemAt(winners, 0)));
  return t('results.sharedWin', { names: winners.map((team) => teamName(cast, team)) });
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
