// Unknown fields are ignored, so a known one that is misspelled, misplaced or given twice would
// change the result with no word. These are looked for in the syntax tree, which keeps every key.
import type { Node } from 'jsonc-parser';
import { type FieldFault, quote } from '../faults.ts';
import { PLACES } from '../layout.ts';
import { parseFace, parsePlace, splitList } from '../notation.ts';
import { FIELDS } from './schema.ts';
import { fold, isOneTypoApart, wordFor } from './spelling.ts';

type Level = keyof typeof FIELDS;

/** An object of a record. `round` is the path of the round that it is in, or else of the first. */
interface Site {
  readonly level: Level;
  readonly round: string;
}

interface Property {
  readonly name: string;
  readonly value: Node | undefined;
}

/** At another level, a typo counts only in a name this long: `round` may well number a round. */
const DISTINCT_LENGTH = 6;

function propertiesOf(node: Node | undefined): Property[] {
  const properties = node?.type === 'object' && node.children;
  return (properties || []).map(({ children }) => ({
    name: String(children?.[0]?.value),
    value: children?.[1],
  }));
}

function pathOf({ level, round }: Site): string {
  return { record: '', rules: 'rules', round, piles: `${round}.piles` }[level];
}

function fieldAt(site: Site, name: string): string {
  return site.level === 'record' ? name : `${pathOf(site)}.${name}`;
}

/** A place's name is too short to tell a typo from a note, so its value has to show that it is a pile. */
function holdsCards({ value }: Property): boolean {
  const words = value?.type === 'string' ? splitList(String(value.value)) : [];
  return words.length > 0 && words.every(parseFace);
}

function meantAt(level: Level, property: Property, allowsTypo: boolean): string | undefined {
  const typed = fold(property.name);
  if (level === 'piles') {
    const initials = typed.replace(/north|east|south|west/g, (word) => word.charAt(0));
    return holdsCards(property) ? wordFor(initials, PLACES) : undefined;
  }
  const isNear = (name: string): boolean => allowsTypo && isOneTypoApart(typed, fold(name));
  return wordFor(typed, FIELDS[level]) ?? FIELDS[level].find(isNear);
}

function misplacedFault(site: Site, property: Property): FieldFault | undefined {
  for (const level of ['rules', 'record', 'round', 'piles'] as const) {
    const name = meantAt(level, property, property.name.length >= DISTINCT_LENGTH);
    if (name === undefined) continue;
    const field = fieldAt(site, name);
    if (name === 'totals') return { code: 'later-rounds-only', field };
    if (level === 'record') return { code: 'top-level-only', field };
    return { code: 'misplaced-field', field, home: pathOf({ ...site, level }) };
  }
  return undefined;
}

function unknownFault(site: Site, property: Property): FieldFault | undefined {
  const text = quote(property.name);
  const meant = meantAt(site.level, property, true);
  if (meant) return { code: 'misspelled-field', field: fieldAt(site, meant), text };
  const misplaced = misplacedFault(site, property);
  if (misplaced || site.level !== 'piles' || !holdsCards(property)) return misplaced;
  return { code: 'not-a-place', field: pathOf(site), text, choices: PLACES.join(', ') };
}

function* faultsWithin(site: Site, { name, value }: Property): Generator<FieldFault> {
  if (name === 'rules' || name === 'piles') yield* faultsIn({ ...site, level: name }, value);
  if (name !== 'rounds' || site.level !== 'record') return;
  for (const [index, round] of (value?.children ?? []).entries()) {
    yield* faultsIn({ level: 'round', round: `rounds[${index}]` }, round);
  }
}

function* faultsIn(site: Site, node: Node | undefined): Generator<FieldFault> {
  const seen = new Set<string>();
  for (const property of propertiesOf(node)) {
    const name = site.level === 'piles' ? parsePlace(property.name) : property.name;
    if (name !== null && FIELDS[site.level].includes(name)) {
      if (seen.has(name)) yield { code: 'given-twice', field: fieldAt(site, name) };
      seen.add(name);
      yield* faultsWithin(site, property);
    } else {
      const fault = unknownFault(site, property);
      if (fault) yield fault;
    }
  }
}

export function strayField(tree: Node | undefined): FieldFault | undefined {
  const [first] = faultsIn({ level: 'record', round: 'rounds[0]' }, tree);
  return first;
}
