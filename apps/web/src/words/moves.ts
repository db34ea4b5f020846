import {
  ACE,
  colorOf,
  type END,
  type Face,
  isCorner,
  KING,
  type Layout,
  type Move,
  type MoveRefusal,
  rankOf,
} from '@kings-corner/rules';
import { cardName, kindName, PLACE_NAMES } from './cards.ts';

/** Where a move goes, as in "on the left pile". `layout` is the one before the move. */
export function destination(layout: Layout, { kind, to }: Move): string {
  const name = PLACE_NAMES[to];
  if (kind === 'slip') return `under the ${name}`;
  if (layout[to].length > 0) return `on the ${name}`;
  return `in the ${isCorner(to) ? name : name.replace('pile', 'gap')}`;
}

export function advice(layout: Layout, action: Move | typeof END): string {
  if (action.kind === 'end') return 'This is a good time to end your turn.';
  const what = action.kind === 'pile' ? `whole ${PLACE_NAMES[action.from]}` : cardName(action.face);
  return `Try the ${what} ${destination(layout, action)}.`;
}

function whatItNeeds(face: Face): string {
  const rank = rankOf(face);
  const color = colorOf(face);
  if (rank === KING) return 'A king goes in an empty corner, or in a gap.';
  return `A ${kindName(rank, color)} needs a ${kindName(rank + 1, color === 'r' ? 'b' : 'r')}.`;
}

/** Why a move that was tried is illegal. `face` is the card played, or a moved pile's base. */
export function whyNot(code: MoveRefusal, face: Face, top: Face | undefined): string {
  if (code === 'corner-needs-king') return 'Only a king can open a corner.';
  if (code === 'pile-into-gap') return 'A gap is filled from your hand, never with a pile.';
  if (code === 'slip-needs-gap') return 'You can slip a card under only while there is a gap.';
  return top && rankOf(top) === ACE ? 'Nothing goes on an ace.' : whatItNeeds(face);
}
