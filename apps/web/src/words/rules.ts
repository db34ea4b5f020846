import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import {
  largestHand,
  packCount,
  type Rules,
  resolveRules,
  setupProblem,
} from '@kings-corner/rules';

/** A few words for the score line. */
export function goal({ scoring, rounds, target }: Rules, round: number): string {
  if (rounds === null) return t('rules.goal.score', { scoring, target });
  if (rounds === 1) return t('rules.goal.oneRound', { scoring });
  if (rounds === round) return t('rules.goal.lastRound', { scoring });
  return t('rules.goal.round', { scoring, round, rounds });
}

/** Why those who are here cannot start a game, if they cannot. */
export function whyNotYet({
  rules: house,
  teams,
  players,
}: Pick<RoomPart, 'rules' | 'teams' | 'players'>): string | null {
  const rules = resolveRules(house, players);
  switch (setupProblem(rules, { players, teams })) {
    case 'player-count':
      return t('lobby.problem.playerCount');
    case 'uneven-teams':
      return t('lobby.problem.unevenTeams', { teams, players });
    case 'hand-too-large':
      return t('lobby.problem.handTooLarge', {
        players,
        packs: packCount(rules, players),
        cards: rules.handSize,
        most: largestHand(rules, players),
      });
    default:
      return null;
  }
}
