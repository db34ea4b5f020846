// The player's side of a turn, as plain state: what is picked up, and what comes of each touch.
import {
  ACE,
  type Action,
  type Card,
  cardMoves,
  cardOf,
  dutyOf,
  END,
  emptyCorners,
  type Face,
  fitsOn,
  hasGap,
  isCorner,
  isInForce,
  isSameValue,
  itemAt,
  JOKER,
  judgeMove,
  KING,
  legalMoves,
  type Move,
  mustPlayOut,
  type Place,
  passFee,
  pileMoves,
  playedACard,
  rankOf,
  type View,
} from '@kings-corner/rules';
import { isOwnTurn } from '../../../base/session/scene.ts';
import type { WordedHint } from '../../../parts/coach/hint.ts';
import { sureMove } from './sure-move.ts';

export type Selection = { readonly id: string; readonly card: Card } | { readonly from: Place };

/** Why a touch did nothing. */
type Refusal =
  | { readonly code: 'needs' | 'covered' | 'pileNeeds' | 'wholePile'; readonly face: Face }
  | { readonly code: 'mustPlay' | 'playOut'; readonly move: Move & { readonly face: Face } }
  | {
      readonly code:
        | 'paused'
        | 'notYourTurn'
        | 'cornerNeedsKing'
        | 'cornerStays'
        | 'pileIntoGap'
        | 'slipNeedsGap'
        | 'onAce'
        | 'jokerOnAce'
        | 'king'
        | 'kingPile'
        | 'kingWaits'
        | 'fillGap';
    };

export type Remark =
  | Refusal
  | ({ readonly code: 'hint' } & WordedHint)
  | { readonly code: 'thinking' | 'noHint' | 'stock' | 'pot' | 'gap' | 'corner' };

export interface Progress {
  readonly selection?: Selection;
  readonly remark?: Remark;
  /** The ways a joker could go to the chosen place. */
  readonly choices?: readonly Move[];
  /** A card that could be played, while "End turn anyway?" is asked. */
  readonly overlooked?: Card;
  /** The pile that is laid open. */
  readonly spread?: Place;
}

/** What a touch leaves, and the action that it makes, if any. */
export interface Step extends Progress {
  readonly action?: Action;
  /** What the action moves, if that was not picked up first. */
  readonly moved?: Selection;
}

export interface Situation {
  readonly view: View;
  /** Changes with each deal. */
  readonly deal: string;
  readonly mayMove: boolean;
  readonly hasHelp: boolean;
  readonly isEasy: boolean;
  /** What a helper or the lesson advises. */
  readonly guide?: Action;
}

export function isSame(a: Selection | undefined, b: Selection): boolean {
  if (!a) return false;
  return 'from' in a ? 'from' in b && a.from === b.from : 'id' in b && a.id === b.id;
}

export function movesOf({ view, mayMove }: Situation, selection?: Selection): Move[] {
  if (!mayMove || !selection) return [];
  return 'from' in selection ? pileMoves(view, selection.from) : cardMoves(view, selection.card);
}

/** The move to light. A remark that gives advice is newer than the guide's. */
export function pointedMove({ remark }: Progress, guide?: Action): Move | undefined {
  if (remark && 'move' in remark) return remark.move;
  const advice = remark?.code === 'hint' ? remark.action : guide;
  return advice && 'to' in advice ? advice : undefined;
}

export function isMovedBy(move: Move | undefined, item: Selection | undefined): boolean {
  if (!item || !move) return false;
  if (move.kind === 'pile') return isSame(item, { from: move.from });
  return 'card' in item && item.card === cardOf(move.face);
}

/** What one tap on a card or a pile does in Easy view. A move that is pointed at comes first. */
export function oneTapMove(
  situation: Situation,
  item: Selection,
  pointed?: Move,
): Move | undefined {
  if (!situation.isEasy || !situation.mayMove) return undefined;
  return isMovedBy(pointed, item) ? pointed : sureMove(situation.view, movesOf(situation, item));
}

function whyNot(view: View, selection: Selection, to: Place): Refusal {
  const isPile = 'from' in selection;
  const face = isPile ? view.layout[selection.from][0] : selection.card;
  const pile = view.layout[to];
  const top = pile.at(-1);
  if (!face || face === JOKER) return { code: 'jokerOnAce' };
  if (!isPile && judgeMove(view, { kind: 'slip', face, to }) === 'slip-needs-gap') {
    return { code: 'slipNeedsGap' };
  }
  if (rankOf(face) === KING) {
    if (isPile) return { code: 'kingPile' };
    const hasRoom = emptyCorners(view.layout).length > 0 || hasGap(view.layout);
    return { code: hasRoom ? 'king' : 'kingWaits' };
  }
  if (!top) return { code: isCorner(to) ? 'cornerNeedsKing' : 'pileIntoGap' };
  if (rankOf(top) === ACE) return { code: 'onAce' };
  if (pile.some((below) => fitsOn(face, below))) return { code: 'covered', face };
  if (!isPile) return { code: 'needs', face };
  const fitsInPart = view.layout[selection.from].some((part) => fitsOn(part, top));
  return { code: fitsInPart ? 'wholePile' : 'pileNeeds', face };
}

function notNow({ view }: Situation): Step {
  return { remark: { code: view.turn === view.seat ? 'paused' : 'notYourTurn' } };
}

export function put(situation: Situation, selection: Selection, to: Place): Step {
  if (!situation.mayMove) return notNow(situation);
  const choices = movesOf(situation, selection).filter((move) => move.to === to);
  const [action] = choices;
  if (!action) return { selection, remark: whyNot(situation.view, selection, to) };
  return choices.length > 1 ? { selection, choices } : { action };
}

/** A pile is pulled at, by a drag. */
export function lift(situation: Situation, from: Place): Step {
  if (!situation.mayMove) return notNow(situation);
  return isCorner(from) ? { remark: { code: 'cornerStays' } } : { selection: { from } };
}

export function tapPlace(
  situation: Situation,
  { selection }: Progress,
  place: Place,
  pointed?: Move,
): Step {
  if (situation.isEasy && situation.mayMove && movesOf(situation, selection).length === 0) {
    const action =
      pointed?.to === place ? pointed : oneTapMove(situation, { from: place }, pointed);
    if (action) return { action };
  }
  if (isSame(selection, { from: place })) return {};
  if (selection) return put(situation, selection, place);
  if (situation.view.layout[place].length === 0) {
    return { remark: { code: isCorner(place) ? 'corner' : 'gap' } };
  }
  return situation.mayMove && !isCorner(place) ? lift(situation, place) : { spread: place };
}

/** What it would cost to end the turn as it stands. */
export function feeForEnding({ rules, turns }: View): number {
  return playedACard(itemAt(turns, -1)) ? 0 : passFee(rules);
}

/** Whether it is `playOut`, and no stricter rule, that forbids a pass while a card fits. */
export function isPlayingOut(view: View): boolean {
  return mustPlayOut(view) && isInForce(view.rules, 'playOut');
}

export function endTurn({ view, hasHelp }: Situation, { remark }: Progress = {}): Step {
  // Someone who was just advised to hold back has overlooked nothing.
  if (remark?.code === 'hint' && remark.action.kind === 'end') return { action: END };
  const duty = dutyOf(view);
  if (duty?.kind === 'gap') return { remark: { code: 'fillGap' } };
  const move = duty?.moves[0];
  if (move && 'face' in move) {
    // Under `playOut` any move would do, so this one is only an example.
    const code = duty?.kind === 'card' && isPlayingOut(view) ? 'playOut' : 'mustPlay';
    return { remark: { code, move } };
  }
  const playable = legalMoves(view).flatMap((open) => ('face' in open ? cardOf(open.face) : []));
  // A joker fits nearly anywhere, and is held on purpose.
  const overlooked = playable.find((card) => card !== JOKER);
  return hasHelp && overlooked ? { overlooked } : { action: END };
}

/** A card picked up while others play stays up. All else was about a position that may be gone. */
export function carriedOver(progress: Progress, was: Situation, now: Situation): Progress {
  const isSameTurn =
    was.view.turn === now.view.turn && was.view.turns.length === now.view.turns.length;
  if (was.deal !== now.deal || (isOwnTurn(was.view) && !isSameTurn)) return {};
  const movesMade = ({ view }: Situation): number | undefined => view.turns.at(-1)?.moves.length;
  const mayDoSame = was.mayMove === now.mayMove && was.hasHelp === now.hasHelp;
  if (isSameTurn && movesMade(was) === movesMade(now) && mayDoSame) {
    // New advice replaces a hint, which might say otherwise.
    const isAdvised = now.guide && !isSameValue(was.guide, now.guide);
    return isAdvised ? { ...progress, remark: undefined } : progress;
  }
  const { selection, spread } = progress;
  const isHeld = selection && 'card' in selection && now.view.hand.includes(selection.card);
  return isHeld ? { selection, spread } : { spread };
}
