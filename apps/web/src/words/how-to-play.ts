// "How to play", written from one table's rules.
import { CARD_VALUES, type Rules } from '@kings-corner/rules';
import { counted } from './grammar.ts';
import { unitOf } from './people.ts';
import { CARD_VALUE_WORDS, gameEnd } from './rules.ts';

type Line = string | false;

function paragraph(...lines: Line[]): string {
  return lines.filter(Boolean).join(' ');
}

export function aim(rules: Rules, hasPartners: boolean): string {
  return paragraph(
    `Everyone gets ${rules.handSize} cards. Be the first to play them all.`,
    hasPartners && 'Partners share a score, and win the round together when either goes out.',
    'On your turn make as many of the moves below as you like, and then end your turn.',
  );
}

export function turnRules(rules: Rules): string {
  const cards = rules.drawCount === 1 ? 'a card' : 'two cards';
  const drawing: Record<Rules['draw'], string> = {
    start: `You draw ${cards} as your turn begins.`,
    end: `You draw ${cards} when you end your turn.`,
    ifNoPlay: `If you end your turn without playing a card, you draw ${cards}.`,
  };
  const compulsion: Record<Rules['mustPlay'], string> = {
    none: 'You may hold back any card.',
    kings: 'You must play a king if a corner is empty.',
    all: `You must play every card that fits${rules.jokers ? ', jokers aside' : ''}. Moving piles is up to you.`,
  };
  return paragraph(
    drawing[rules.draw],
    'When the stock runs out, play goes on without it.',
    compulsion[rules.mustPlay],
    'Undo takes back any move until you end your turn.',
  );
}

function handCost(rules: Rules): string {
  return paragraph(
    `${CARD_VALUE_WORDS[rules.cardValues]}.`,
    rules.jokers && `A joker counts ${CARD_VALUES[rules.cardValues].joker}.`,
    rules.kingLeftPenalty > 0 && `Each king costs ${rules.kingLeftPenalty} more.`,
  );
}

function chipRules(rules: Rules): string {
  return paragraph(
    `Everyone starts with ${counted(rules.startingChips, 'chip')}.`,
    rules.ante > 0 && `Each pays ${rules.ante} into the pot at the deal.`,
    rules.passFee > 0 && `A turn in which you play no card costs ${rules.passFee}.`,
    'Whoever goes out takes the pot.',
    rules.losersPay && `Their opponents also pay for the cards they have left. ${handCost(rules)}`,
    'If nobody can go out, the pot stays for the next round.',
  );
}

function pointRules(rules: Rules, hasPartners: boolean): string {
  return paragraph(
    `When someone goes out, the ${hasPartners ? 'other teams' : 'others'} get points for the cards they have left.`,
    handCost(rules),
    'If the stock is gone and everyone passes, all hands count.',
  );
}

export function scoring(rules: Rules, hasPartners: boolean): string[] {
  const isChips = rules.scoring === 'chips';
  const amount = (count: number): string => counted(count, unitOf(rules));
  const extras = paragraph(
    rules.cornerReward > 0 &&
      `Completing a corner, from king to ace, ${isChips ? `wins ${amount(rules.cornerReward)} from the pot` : `takes ${amount(rules.cornerReward)} off your score`}.`,
    rules.mustPlay === 'none' &&
      rules.withheldKingPenalty > 0 &&
      `Each turn that you keep a king from an empty corner costs ${amount(rules.withheldKingPenalty)}, which comes out at the end of the round.`,
  );
  const winning = `${gameEnd(rules)} ${isChips ? 'The most chips' : 'The lowest score'} wins.`;
  return [isChips ? chipRules(rules) : pointRules(rules, hasPartners), extras, winning].filter(
    Boolean,
  );
}
