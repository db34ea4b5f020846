// Why a hint is good: the first fact that holds, and that the rest of the turn does not belie.
import {
  cardOf,
  dutyOf,
  type Face,
  fitsOn,
  hasGap,
  isDeclaredJoker,
  itemAt,
  JOKER,
  legalMoves,
  type Move,
  type Natural,
  type View,
  viewAfter,
} from '@kings-corner/rules';
import { kindOf } from '../compact/kinds.ts';
import {
  blockers,
  cardNeedingGap,
  cornersRewarded,
  costly,
  type Fact,
  isIntoGap,
  isNatural,
  type Maybe,
  opensLess,
  owesFee,
  viewAfterLine,
} from './facts.ts';

export type Reason =
  | Fact
  /** `card` is played next, onto the card that is advised. */
  | { readonly code: 'leadsOn'; readonly card: Face }
  | { readonly code: 'duty' | 'noPass' | 'stuck' | 'makesGap' | 'bridges' };

function movesMade({ turns }: View): readonly Move[] {
  return itemAt(turns, -1).moves;
}

function leadsOn(move: Move, [next]: readonly Move[]): Maybe<Reason> {
  if (next?.to !== move.to || next.kind === 'slip') return false;
  return next.kind === 'pile' ? { code: 'bridges' } : { code: 'leadsOn', card: next.face };
}

/** Playing a round out asks for some move, and not for this card. */
function isDue(view: View, face: Face): boolean {
  const duty = dutyOf({ ...view, rules: { ...view.rules, playOut: false } });
  return (
    duty !== null &&
    duty.kind !== 'gap' &&
    duty.moves.some((due) => 'face' in due && due.face === face)
  );
}

/** Why to make `move`, and then the `rest` of the turn. */
export function reasonToMove(view: View, move: Move, rest: readonly Move[]): Reason {
  const end = viewAfterLine(view, [move, ...rest]);
  if (end.hand.length === 0) return { code: 'out' };
  if (cornersRewarded(view, [move]) > 0) return { code: 'corner' };
  if (move.kind === 'pile') {
    return { code: end.layout[move.from].length > 0 ? 'makesGap' : 'judgment' };
  }
  const homeless = cardNeedingGap(view, move);
  // A warning against gaps does not suit a turn that makes or leaves one.
  const shunsGaps = !hasGap(end.layout) && movesMade(end).every(({ kind }) => kind !== 'pile');
  return (
    (isDue(view, move.face) && { code: 'duty' }) ||
    costly(view.rules, [cardOf(move.face)]) ||
    leadsOn(move, rest) ||
    (homeless && { code: 'needsGap', card: homeless }) ||
    (shunsGaps && isIntoGap(view, move) && { code: 'fillsGap' }) ||
    (view.rules.mustPlay !== 'all' && dutyOf(view)?.kind === 'card' && { code: 'noPass' }) ||
    (owesFee(view) && { code: 'fee' }) || { code: 'sheds', count: 1 }
  );
}

/** Why to end the turn here: what is wrong with each move that is left. */
export function reasonToEnd(view: View): Reason {
  const others = legalMoves(view).map((move) => viewAfter(view, move));
  if (others.length === 0) return { code: 'stuck' };
  const played = movesMade(view).flatMap((move) => ('face' in move ? move.face : []));
  // It is no reason to keep a card that it blocks the player's own, or if its twin was just played.
  const isPlainToSee = (kept: Natural): boolean =>
    !view.hand.filter(isNatural).some((own) => fitsOn(own, kept)) &&
    !played.some((face) => kindOf(face) === kindOf(kept));
  const card = others.flatMap((worse) => blockers(view, worse)).find(isPlainToSee);
  return (
    (card && { code: 'blocks', card }) ||
    (view.hand.includes(JOKER) && !played.some(isDeclaredJoker) && { code: 'keepsJoker' }) ||
    (others.every((worse) => opensLess(view, worse)) && { code: 'opensLess' }) || {
      code: 'judgment',
    }
  );
}
