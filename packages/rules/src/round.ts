import type { Action } from './actions.ts';
import { type Card, withCards } from './cards.ts';
import type { Deal } from './deal.ts';
import { sortDraw } from './drawn-kings.ts';
import { isCompleteCorner } from './layout.ts';
import { itemAt, withItem } from './lists.ts';
import type { Move, Turn } from './moves.ts';
import type { RulesRefusal } from './refusals.ts';
import { endRound, payAntes, payPassFee, rewardCorner, takeBackCornerReward } from './scoring.ts';
import { activeSeat, type Game, turnStateOf, withRound } from './state.ts';
import { isIdle, judgeAction, makeMove, playedACard, type TurnChange, undoMove } from './turn.ts';
import { withheldKingFine } from './values.ts';

export type Outcome =
  { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly code: RulesRefusal };

export function startRound(game: Omit<Game, 'round'>, deal: Deal): Game {
  const round = {
    deal,
    hands: deal.hands.map((hand) => withCards([], hand)),
    layout: deal.layout,
    stock: deal.stock,
    turns: [],
    fines: deal.hands.map(() => 0),
    payments: [],
    ending: null,
  };
  return startTurn(payAntes({ ...game, round }));
}

/** Judges an action and, if it is legal, carries it out. */
export function act(game: Game, seat: number, action: Action): Outcome {
  if (game.round.ending) return { ok: false, code: 'round-over' };
  if (seat !== activeSeat(game)) return { ok: false, code: 'not-your-turn' };
  const code = judgeAction(turnStateOf(game), action);
  return code ? { ok: false, code } : { ok: true, game: applyAction(game, action) };
}

/** Carries out an action that is known to be legal. */
export function applyAction(game: Game, action: Action): Game {
  if (action.kind === 'end') return endTurn(game);
  return action.kind === 'undo' ? undo(game) : move(game, action);
}

function withChange(game: Game, { layout, hand, turns }: TurnChange<Card>): Game {
  return withRound(game, {
    layout,
    turns,
    hands: withItem(game.round.hands, activeSeat(game), hand),
  });
}

function move(game: Game, made: Move): Game {
  const change = makeMove(turnStateOf(game), made);
  const moved = withChange(game, change);
  const rewarded = isCompleteCorner(change.layout, made.to) ? rewardCorner(moved) : moved;
  if (change.hand.length > 0) return rewarded;
  return endRound(rewarded, { ended: 'out', out: activeSeat(game) });
}

function undo(game: Game): Game {
  const { layout, turns } = game.round;
  const { to } = itemAt(itemAt(turns, -1).moves, -1);
  const undone = withChange(game, undoMove(turnStateOf(game)));
  return isCompleteCorner(layout, to) ? takeBackCornerReward(undone) : undone;
}

function draw(game: Game): Game {
  const { layout, hand, turns } = turnStateOf(game);
  const drawn = game.round.stock.slice(0, game.rules.drawCount);
  const sorted = sortDraw(game.rules, layout, drawn);
  return withChange(withRound(game, { stock: game.round.stock.slice(drawn.length) }), {
    layout: sorted.layout,
    hand: withCards(hand, sorted.kept),
    turns: withItem(turns, -1, { moves: itemAt(turns, -1).moves, drawn }),
  });
}

function startTurn(game: Game): Game {
  const started = withRound(game, { turns: [...game.round.turns, { moves: [], drawn: [] }] });
  return game.rules.draw === 'start' ? draw(started) : started;
}

function fineWithheldKings(game: Game): Game {
  const seat = activeSeat(game);
  const { fines } = game.round;
  const owed = itemAt(fines, seat) + withheldKingFine(turnStateOf(game));
  return withRound(game, { fines: withItem(fines, seat, owed) });
}

function endTurn(game: Game): Game {
  const { rules, seating, round } = game;
  const passed = !playedACard(itemAt(round.turns, -1));
  const fined = fineWithheldKings(game);
  const paid = passed ? payPassFee(fined) : fined;
  const draws = rules.draw === 'end' || (rules.draw === 'ifNoPlay' && passed);
  const ended = draws ? draw(paid) : paid;
  if (idleStreak(ended.round.turns) < seating.players) return startTurn(ended);
  return endRound(ended, { ended: 'blocked', out: null });
}

/** How many of the last turns in a row saw no draw and no move. */
export function idleStreak(turns: readonly Turn<unknown>[]): number {
  const lastBusy = turns.findLastIndex((turn) => !isIdle(turn));
  return turns.length - 1 - lastBusy;
}
