import { PERSON_LIMITS } from '@kings-corner/protocol';
import { readHoldings, writeHoldings } from './holdings.ts';
import { writeHolder } from './keys.ts';
import { type Person, personFolder, recordFolder, signIn } from './person.ts';
import { trimmedTo } from './tables.ts';
import type { Visit } from './visit.ts';

/** Gives `into` the devices, tables and games of `from`. False if that would be too many tables. */
export async function merge(from: Person, into: Person, visit: Visit): Promise<boolean> {
  const { draft } = visit;
  const brought = await readHoldings(draft, from.id);
  for (const { code, key } of brought) writeHolder(draft, code, key, into.id);
  const both = [...(await readHoldings(draft, into.id)), ...brought];
  const holdings = await trimmedTo(PERSON_LIMITS.tables, both, visit);
  if (!holdings) return false;
  writeHoldings(draft, into.id, holdings);

  const [source, target] = [recordFolder(from.id), recordFolder(into.id)];
  const had = new Set(await draft.listStored(target));
  const names = (await draft.listStored(source)).filter((name) => !had.has(name));
  for (const [name, text] of await draft.readStored(source, names)) draft.write(target, name, text);

  let merged = into;
  for (const device of from.devices) merged = signIn(draft, merged, device);
  draft.delete(personFolder(from.id));
  draft.delete(source);
  return true;
}
