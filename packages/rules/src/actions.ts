import type { actionSchema, Infer } from './schemas/index.ts';

/** Anything a player can do on their turn. */
export type Action = Infer<typeof actionSchema>;

export const UNDO = { kind: 'undo' } as const;
export const END = { kind: 'end' } as const;
