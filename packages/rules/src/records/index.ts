// Apart from the main entry because reading brings in libraries that a page at the table can do without.
export type { IllegalMove, InvalidRecord } from '../faults.ts';
export { MAX_RECORD_BYTES } from './file.ts';
export { RECORD_FORMAT } from './format.ts';
export { type Replay, type ReplayedRound, replayFile, replayRecord, stepsOf } from './replay.ts';
export { type GameRecord, joinRecords, recordGame, recordRound, roundAlone } from './write.ts';
