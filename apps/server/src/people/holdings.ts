// A person's members at their tables, and the secrets by which their devices reach each one.
import { z } from 'zod';
import type { Draft } from '../store/draft.ts';
import { writeAlias, writeHolder } from './keys.ts';
import { newId, personFolder } from './person.ts';

const pass = z.object({
  device: z.string(),
  secretKey: z.string(),
  /** The server gave this secret, and makes it again from the salt and the device's key. */
  salt: z.string().optional(),
});

const holding = z.object({
  code: z.string(),
  /** The member's key in the room. */
  key: z.string(),
  passes: z.array(pass),
});

/** A secret that one device has. */
export type Pass = z.output<typeof pass>;
export type Holding = z.output<typeof holding>;

export async function readHoldings(draft: Draft, person: string): Promise<Holding[]> {
  const text = await draft.read(personFolder(person), 'holdings');
  return z.array(holding).parse(JSON.parse(text ?? '[]'));
}

export function writeHoldings(draft: Draft, person: string, holdings: readonly Holding[]): void {
  draft.write(personFolder(person), 'holdings', JSON.stringify(holdings));
}

/**
 * Makes these passes' secrets those of strangers, on whichever device. One that was not given may
 * be the member's own key, so it is pointed at a key that nobody has.
 */
export function endPasses(draft: Draft, held: Holding, ends: (pass: Pass) => boolean): Holding {
  const ended = held.passes.filter(ends);
  for (const { secretKey, salt } of ended) {
    writeAlias(draft, held.code, secretKey, salt ? null : newId());
  }
  const isEnded = ({ secretKey }: Pass): boolean =>
    ended.some((one) => one.secretKey === secretKey);
  return { ...held, passes: held.passes.filter((one) => !isEnded(one)) };
}

/** The member stays at the table, and is nobody's. */
export function letGo(draft: Draft, held: Holding, ends: (pass: Pass) => boolean): void {
  endPasses(draft, held, ends);
  writeHolder(draft, held.code, held.key, null);
}

export function wasGiven({ salt }: Pass): boolean {
  return salt !== undefined;
}
