// What `npm run train` needs of Hard. It leaves out the weights, which may not fit the inputs yet.
export { movesFor, movesOut } from '../compact/translate.ts';
export { asTurn } from '../turn.ts';
export { candidatesFor, finishAt, gainAt } from './candidates.ts';
export { type Inputs, ROWS, SLOTS } from './inputs.ts';
export { Judge } from './judge.ts';
export * from './network.ts';
export * from './networks.ts';
export { leadOf } from './stakes.ts';
export { formatWeights, parseWeights } from './weights-file.ts';
