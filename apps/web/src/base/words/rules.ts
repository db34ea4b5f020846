import { listed, t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import {
  KING,
  largestHand,
  packCount,
  type Rules,
  resolveRules,
  setupProblem,
} from '@kings-corner/rules';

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

const NAMED_VALUES = new Map<number, 'ace' | 'jack' | 'queen' | 'king' | 'joker'>([
  [0, 'ace'],
  [10, 'jack'],
  [11, 'queen'],
  [12, 'king'],
  [13, 'joker'],
]);

/** The card that a place in `customValues` is for. */
export function valueName(index: number): string {
  const name = NAMED_VALUES.get(index);
  return name ? t(`rules.rank.${name}`) : t('rules.rank.number', { rank: index + 1 });
}

/** The ranks' own values as a list, in which neighbors that cost the same go together. */
export function ownValues({ customValues }: Rules): string {
  const values = customValues.slice(0, KING);
  const firsts = [...values.keys()].filter((index) => values[index] !== values[index - 1]);
  return listed(
    firsts.map((first, run) => {
      const last = (firsts[run + 1] ?? KING) - 1;
      const [from, to, amount] = [valueName(first), valueName(last), values[first] ?? 0];
      return first === last
        ? t('rules.value.one', { rank: from, amount })
        : t('rules.value.run', { from, to, amount });
    }),
  );
}
