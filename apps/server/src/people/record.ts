// The calls about a person's past games.

import { setImmediate } from 'node:timers/promises';
import { PERSON_LIMITS } from '@kings-corner/protocol';
import { namesOf } from '@kings-corner/room';
import { soundLines } from '../store/lines.ts';
import { idIn, type StoredGame, storedGameSchema, writeGame } from './credit.ts';
import { recordFolder } from './person.ts';
import { recordOf } from './tallies.ts';
import type { Handler, OwnVisit } from './visit.ts';

/** A record of years is read in parts, so that no table waits for all of it. */
const GAMES_A_READ = 100;

/** Oldest first. */
async function gameNames({ draft, person }: OwnVisit): Promise<string[]> {
  return (await draft.listStored(recordFolder(person.id))).sort();
}

async function readGames(names: string[], { draft, person }: OwnVisit): Promise<StoredGame[]> {
  const texts = await draft.readStored(recordFolder(person.id), names);
  return soundLines(
    names.flatMap((name) => texts.get(name) ?? []),
    storedGameSchema,
  );
}

export const record: Handler<'record'> = async (_request, visit) => {
  const names = await gameNames(visit);
  const all: StoredGame[] = [];
  for (let from = 0; from < names.length; from += GAMES_A_READ) {
    all.push(...(await readGames(names.slice(from, from + GAMES_A_READ), visit)));
    await setImmediate();
  }
  return recordOf(all);
};

export const games: Handler<'games'> = async ({ before }, visit) => {
  const earlier = (await gameNames(visit)).filter((name) => !before || name < before);
  const names = earlier.slice(-PERSON_LIMITS.gamesPerPage).reverse();
  const page = (await readGames(names, visit)).map(async ({ table, ...game }) => ({
    ...game,
    table: table && { code: table.code, ...namesOf(table.name, visit.services) },
    hasReplay: table !== null && (await visit.store.load(table.code)) !== null,
  }));
  const next = earlier.length > names.length ? names.at(-1) : undefined;
  return { games: await Promise.all(page), next: next ?? null };
};

export const addGames: Handler<'addGames'> = async (request, visit) => {
  const ids = new Set((await gameNames(visit)).map(idIn));
  for (const game of request.games) {
    const id = `device-${game.id}`;
    if (ids.has(id)) continue;
    if (ids.add(id).size > PERSON_LIMITS.games) return 'too-many-games';
    writeGame(visit.draft, visit.person.id, { ...game, id, table: null });
  }
  return {};
};
