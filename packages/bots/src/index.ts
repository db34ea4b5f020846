export { hint } from './hint.ts';
export { type Level, planTurn } from './levels.ts';
export { planNormalTurn } from './normal.ts';
export { type Finding, reviewRound } from './review.ts';
