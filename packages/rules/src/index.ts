export { type Action, END, UNDO } from './actions.ts';
export {
  ACE,
  type Card,
  type Color,
  cardOf,
  colorOf,
  DECLARED_JOKERS,
  type Face,
  fitsOn,
  isDeclaredJoker,
  isKing,
  JOKER,
  JOKERS_IN_PACK,
  KING,
  NATURALS,
  type Natural,
  pack,
  rankOf,
  SUITS,
  type Suit,
  withCards,
  withoutCard,
} from './cards.ts';
export { type Cut, chooseFirstDealer, dealCards } from './deal.ts';
export { cornersDrawnKings, layoutAfterTurns } from './drawn-kings.ts';
export { callLastRound, dealNextRound, gameFromDeal, startGame } from './game.ts';
export { historyOf, type TurnEvent, type TurnHistory, turnHistory } from './history.ts';
export { amountOf, handsCount, hasPot, isInForce, lowestWins } from './in-force.ts';
export {
  CORNERS,
  EMPTY_LAYOUT,
  emptyCorners,
  hasGap,
  isCompleteCorner,
  isCorner,
  type Layout,
  mapPlaces,
  PLACES,
  type Place,
  SIDES,
} from './layout.ts';
export { type LineUpChange, lineUpProblem } from './line-up.ts';
export { itemAt, range, sum } from './lists.ts';
export type { Turn } from './moves.ts';
export {
  cardMoves,
  judgeMove,
  layoutAfter,
  legalMoves,
  type Move,
  type Position,
  pileMoves,
  positionAfter,
} from './moves.ts';
export {
  everyAction,
  formatAction,
  formatCards,
  formatLayout,
  formatTurn,
  parseAction,
  parseCard,
  parseFace,
  parseTurn,
  splitList,
} from './notation.ts';
export {
  CHOICES,
  CLASSIC,
  CUSTOM_VALUE_RANGE,
  cardsInPlay,
  type HouseRules,
  isSameValue,
  largestHand,
  MAX_ROUNDS,
  OPTIONS,
  PRESETS,
  type Preset,
  packCount,
  RANGES,
  type Rules,
  resolveRules,
  type SetupProblem,
  SWITCHES,
  setupProblem,
} from './options.ts';
export { PAYMENT_REASONS } from './payments.ts';
export { pick, type Random, seededRandom, shuffled } from './random.ts';
export type { RulesRefusal } from './refusals.ts';
export { act, idleStreak } from './round.ts';
export { isLastRound, isLimitReached, passFee, ranked, startingTotals } from './scoring.ts';
export {
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Seating,
  seatAfter,
  seatOnTurn,
  seatsOf,
  TEAM_COUNTS,
  type Teams,
  teamChoices,
  teamCount,
  teamOf,
  teamsFit,
} from './seating.ts';
export {
  activeSeat,
  type Ending,
  type Game,
  type Payment,
  type Round,
  roundNumber,
  turnOf,
  turnStateOf,
  withRound,
} from './state.ts';
export {
  compulsoryMoves,
  dutyOf,
  judgeAction,
  legalActions,
  mustPlayOut,
  playedACard,
} from './turn.ts';
export { cardValue, handValue, valuesOf, withheldKingFine } from './values.ts';
export {
  handOf,
  nextSeat,
  partnerHandsOf,
  type RoundResult,
  resultOf,
  type SeenTurn,
  turnsSeen,
  type View,
  viewAfter,
  viewOf,
  watchersView,
} from './view.ts';
