// "How to play", written from one table's rules.
import { listed, paragraph, t } from '@kings-corner/messages';
import {
  amountOf,
  cardValue,
  cornersDrawnKings,
  handsCount,
  hasPot,
  isInForce,
  JOKER,
  KING,
  MAX_ROUNDS,
  packCount,
  type Rules,
  type Seating,
} from '@kings-corner/rules';

export function aim(rules: Rules, { players, teams }: Seating): string {
  return paragraph(
    t('howToPlay.aim.goal', { count: rules.handSize }),
    packCount(rules, players) > 1 && t('howToPlay.aim.twoPacks'),
    teams > 0 && t('howToPlay.aim.partners'),
    teams > 0 && rules.openPartners && t('howToPlay.aim.openPartners'),
    t('howToPlay.aim.turn'),
  );
}

export function turnRules(rules: Rules): string {
  const { draw, drawCount, mustPlay, jokers } = rules;
  const fillsGaps = rules.mustFillGaps && isInForce(rules, 'mustFillGaps');
  return paragraph(
    t(`howToPlay.draw.${draw}`, { count: drawCount }),
    cornersDrawnKings(rules) && t('howToPlay.drawnKings'),
    t('howToPlay.stockRunsOut'),
    !(fillsGaps && mustPlay === 'none') && t('howToPlay.mustPlay', { mustPlay, hasJokers: jokers }),
    fillsGaps && t('howToPlay.mustFillGaps', { hasJokers: jokers }),
    t('howToPlay.undo'),
  );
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
  return name ? t(`howToPlay.rank.${name}`) : t('howToPlay.rank.number', { rank: index + 1 });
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
        ? t('howToPlay.value.one', { rank: from, amount })
        : t('howToPlay.value.run', { from, to, amount });
    }),
  );
}

function handCost(rules: Rules): string {
  const { cardValues, jokers, kingLeftPenalty } = rules;
  return paragraph(
    cardValues === 'custom'
      ? t('howToPlay.ownValues', { values: ownValues(rules) })
      : t(`howToPlay.cost.${cardValues}`),
    jokers && t('howToPlay.jokerCost', { count: cardValue(rules, JOKER) }),
    kingLeftPenalty > 0 && t('howToPlay.kingCost', { count: kingLeftPenalty }),
  );
}

function potRules(rules: Rules): string {
  const hasStacks = rules.scoring === 'chips';
  return paragraph(
    hasStacks
      ? t('howToPlay.chips.start', { count: rules.startingChips })
      : t('howToPlay.chips.endless'),
    rules.ante > 0 && t('howToPlay.chips.ante', { count: rules.ante }),
    rules.passFee > 0 && t('howToPlay.chips.passFee', { count: rules.passFee }),
    t('howToPlay.chips.pot'),
    handsCount(rules) && paragraph(t('howToPlay.chips.losersPay'), handCost(rules)),
    t('howToPlay.chips.blocked'),
  );
}

function roundScore(rules: Rules, hasPartners: boolean): string {
  if (hasPot(rules)) return potRules(rules);
  if (rules.scoring === 'wins') return t('howToPlay.wins');
  return paragraph(
    t('howToPlay.points.out', { hasPartners }),
    handCost(rules),
    t('howToPlay.points.blocked'),
  );
}

export function gameEnd({ scoring, rounds, target }: Rules): string {
  if (rounds === 1) return t('howToPlay.end.oneRound');
  if (rounds === null || rounds === MAX_ROUNDS)
    return t('howToPlay.end.score', { scoring, target });
  return t('howToPlay.end.rounds', { scoring, target, rounds });
}

export function scoring(rules: Rules, { teams }: Seating): string[] {
  const isChips = hasPot(rules);
  const reward = amountOf(rules, 'cornerReward');
  const fine = amountOf(rules, 'withheldKingPenalty');
  return [
    roundScore(rules, teams > 0),
    paragraph(
      reward > 0 && t('howToPlay.cornerReward', { isChips, count: reward }),
      fine > 0 && t('howToPlay.kingFine', { isChips, count: fine }),
    ),
    paragraph(gameEnd(rules), t(`howToPlay.winner.${rules.scoring}`)),
  ].filter(Boolean);
}
