// All that needs the network's weights. The server and the page load it on demand.
export { type Advice, advise } from './coach/hint.ts';
export { pointsLost } from './coach/lost.ts';
export type { Mistake } from './coach/mistakes.ts';
export type { Reason } from './coach/reasons.ts';
export { coachRound, type Finding, judgeTurn, type Review, turnsPlayed } from './coach/review.ts';
export { planCleverTurn, planHardTurn } from './hard/hard.ts';
