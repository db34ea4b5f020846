export { movesOut } from './compact/translate.ts';
export { planEasyTurn } from './easy.ts';
export { type Level, planTurn } from './levels.ts';
export { planNormalTurn } from './normal.ts';
