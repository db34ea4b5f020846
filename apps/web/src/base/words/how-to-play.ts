// "How to play", written from one table's rules.
import { paragraph, t } from '@kings-corner/messages';
import {
  amountOf,
  cardValue,
  cornersDrawnKings,
  handsCount,
  hasPot,
  isInForce,
  JOKER,
  MAX_ROUNDS,
  packCount,
  type Rules,
  type Seating,
} from '@kings-corner/rules';
import { ownValues } from './rules.ts';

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
  const playsOut = rules.playOut && isInForce(rules, 'playOut');
  return paragraph(
    t(`howToPlay.draw.${draw}`, { count: drawCount }),
    cornersDrawnKings(rules) && t('howToPlay.drawnKings'),
    !(fillsGaps && mustPlay === 'none') && t('howToPlay.mustPlay', { mustPlay, hasJokers: jokers }),
    fillsGaps && t('howToPlay.mustFillGaps', { hasJokers: jokers }),
    t('howToPlay.stockRunsOut'),
    playsOut && t('howToPlay.playOut', { hasJokers: jokers }),
    t('howToPlay.undo'),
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

function gameEnd({ scoring, rounds, target }: Rules): string {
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
