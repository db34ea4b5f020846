// "How to play", written from one table's rules.
import { paragraph, t } from '@kings-corner/messages';
import { cardValue, JOKER, MAX_ROUNDS, type Rules } from '@kings-corner/rules';

export function aim(rules: Rules, hasPartners: boolean): string {
  return paragraph(
    t('howToPlay.aim.goal', { count: rules.handSize }),
    hasPartners && t('howToPlay.aim.partners'),
    t('howToPlay.aim.turn'),
  );
}

export function turnRules({ draw, drawCount, mustPlay, jokers }: Rules): string {
  return paragraph(
    t(`howToPlay.draw.${draw}`, { count: drawCount }),
    t('howToPlay.stockRunsOut'),
    t('howToPlay.mustPlay', { mustPlay, hasJokers: jokers }),
    t('howToPlay.undo'),
  );
}

function handCost(rules: Rules): string {
  const { cardValues, jokers, kingLeftPenalty } = rules;
  return paragraph(
    t(`howToPlay.cost.${cardValues}`),
    jokers && t('howToPlay.jokerCost', { count: cardValue(rules, JOKER) }),
    kingLeftPenalty > 0 && t('howToPlay.kingCost', { count: kingLeftPenalty }),
  );
}

function chipRules(rules: Rules): string {
  return paragraph(
    t('howToPlay.chips.start', { count: rules.startingChips }),
    rules.ante > 0 && t('howToPlay.chips.ante', { count: rules.ante }),
    rules.passFee > 0 && t('howToPlay.chips.passFee', { count: rules.passFee }),
    t('howToPlay.chips.pot'),
    rules.losersPay && paragraph(t('howToPlay.chips.losersPay'), handCost(rules)),
    t('howToPlay.chips.blocked'),
  );
}

function pointRules(rules: Rules, hasPartners: boolean): string {
  return paragraph(
    t('howToPlay.points.out', { hasPartners }),
    handCost(rules),
    t('howToPlay.points.blocked'),
  );
}

export function gameEnd({ scoring, rounds, target }: Rules): string {
  const isChips = scoring === 'chips';
  if (rounds === 1) return t('howToPlay.end.oneRound');
  if (rounds === null || rounds === MAX_ROUNDS)
    return t('howToPlay.end.score', { isChips, target });
  return t('howToPlay.end.rounds', { isChips, target, rounds });
}

export function scoring(rules: Rules, hasPartners: boolean): string[] {
  const { cornerReward, withheldKingPenalty, mustPlay } = rules;
  const isChips = rules.scoring === 'chips';
  const isFined = mustPlay === 'none' && withheldKingPenalty > 0;
  return [
    isChips ? chipRules(rules) : pointRules(rules, hasPartners),
    paragraph(
      cornerReward > 0 && t('howToPlay.cornerReward', { isChips, count: cornerReward }),
      isFined && t('howToPlay.kingFine', { isChips, count: withheldKingPenalty }),
    ),
    paragraph(gameEnd(rules), t('howToPlay.winner', { isChips })),
  ].filter(Boolean);
}
