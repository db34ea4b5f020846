// Apart from the main entry because it brings in zod, which a page at the table does not need.
export * from '../schemas/options.ts';
export * from './read.ts';
export * from './replay.ts';
export * from './write.ts';
