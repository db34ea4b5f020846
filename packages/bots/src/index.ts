export { type Advice, advise } from './coach/hint.ts';
export { pointsLost } from './coach/lost.ts';
export type { Reason } from './coach/reasons.ts';
export { coachRound, type Finding, judgeTurn, type Review, turnsPlayed } from './coach/review.ts';
export { movesOut } from './compact/translate.ts';
export { type Level, planTurn } from './levels.ts';
export { planNormalTurn } from './normal.ts';
