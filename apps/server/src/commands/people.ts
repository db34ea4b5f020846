// people, and people export.
import { OperatorError } from '../operator-error.ts';
import { exportPerson } from '../people/export.ts';
import { listPersons, type PersonListing, readPerson } from '../store/persons.ts';
import { formatMinute, type Layout, printList, withReader } from './listing.ts';
import type { Setup } from './setup.ts';
import { escapeControls, write } from './terminal.ts';

function layoutFor(people: readonly PersonListing[]): Layout<PersonListing> {
  const width = people.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const row = (id: string, used: string, counts: readonly unknown[], name: string): string =>
    [id.padEnd(width), used, ...counts.map((count) => String(count).padStart(7)), name].join('  ');
  return {
    heading: row('Id', 'Last used (UTC) ', ['Devices', 'Tables', 'Games'], 'Name'),
    ifNone: 'There are no people.',
    toJson: (person) => person,
    format: ({ id, usedAt, devices, tables, games, name }) =>
      row(id, formatMinute(usedAt), [devices, tables, games], JSON.stringify(name)),
  };
}

export function listPeople(asJson: boolean, setup: Setup): Promise<void> {
  return withReader(setup, async (db) => {
    const people = await listPersons(db);
    await printList(people, layoutFor(people), asJson);
  });
}

export function printPerson(id: string, setup: Setup): Promise<void> {
  return withReader(setup, async (db) => {
    if (!(await readPerson(db, id))) {
      throw new OperatorError(
        `There is no person ${JSON.stringify(id)}. List them with: kings-corner people`,
      );
    }
    for await (const text of exportPerson(db, id)) {
      if ((await write(text.split('\n').map(escapeControls).join('\n'))) === 'unwanted') return;
    }
  });
}
