// What a turn gave away against a better one. The first fact that holds is given.
import {
  hasGap,
  JOKER,
  type Move,
  type Position,
  type View,
  withheldKingFine,
} from '@kings-corner/rules';
import { Board } from '../compact/board.ts';
import { pileStep } from '../compact/steps.ts';
import {
  beyond,
  blockers,
  cardNeedingGap,
  cornersRewarded,
  costly,
  type Fact,
  type Maybe,
  opensLess,
  owesFee,
  viewAfterLine,
} from './facts.ts';

export type Mistake = Fact | { readonly code: 'fine' | 'takesPileMove' };

function missedGap(view: View, line: readonly Move[], worse: View): Maybe<Fact> {
  const card = line
    .map((move, index) => cardNeedingGap(viewAfterLine(view, line.slice(0, index)), move))
    .find((found) => found && worse.hand.includes(found));
  return card && { code: 'needsGap', card };
}

function hasPileMove({ layout }: Position): boolean {
  return Boolean(pileStep(Board.of(layout)));
}

/** Why ending the turn after `line` is better than after `played`. */
export function reasonOver(view: View, line: readonly Move[], played: readonly Move[]): Mistake {
  const [better, worse] = [viewAfterLine(view, line), viewAfterLine(view, played)];
  if (better.hand.length === 0) return { code: 'out' };
  const shed = worse.hand.length - better.hand.length;
  const [blocker] = blockers(better, worse);
  return (
    (withheldKingFine(worse) > withheldKingFine(better) && { code: 'fine' }) ||
    (cornersRewarded(view, line) > cornersRewarded(view, played) && { code: 'corner' }) ||
    costly(view.rules, beyond(worse, better)) ||
    (hasGap(worse.layout) && !hasGap(better.layout) && { code: 'fillsGap' }) ||
    (hasPileMove(worse) && !hasPileMove(better) && shed >= 0 && { code: 'takesPileMove' }) ||
    (owesFee(worse) && !owesFee(better) && { code: 'fee' }) ||
    (blocker && { code: 'blocks', card: blocker }) ||
    (beyond(better, worse).includes(JOKER) && { code: 'keepsJoker' }) ||
    missedGap(view, line, worse) ||
    (shed > 0 && { code: 'sheds', count: shed }) ||
    (opensLess(better, worse) && { code: 'opensLess' }) || { code: 'judgment' }
  );
}
