// The calls about a person's past games.
import { PERSON_LIMITS } from '@kings-corner/protocol';
import { type Room, tableNameOf } from '@kings-corner/room';
import { addDeviceGame, finalSeatOf, gamesOf } from '../store/games.ts';
import { readPerson } from '../store/persons.ts';
import { readRoom } from '../store/rooms.ts';
import { reviewIdOf } from '../store/rounds.ts';
import { seatsOf } from '../store/seats.ts';
import { recordOf } from '../store/totals.ts';
import { mayRead } from './tables.ts';
import type { Handler, OwnVisit, Writing } from './visit.ts';

export const record: Handler<'record'> = (_request, { db, person }) => recordOf(db, person);

export const games: Handler<'games'> = async (request, { db, device, person }) => {
  const page = await gamesOf(db, person, request);
  const keys = (await seatsOf(db, device)).map(({ key }) => key);
  const rooms = new Map<string | null, Room | null>();
  for (const { code } of page.games) {
    if (code && !rooms.has(code)) rooms.set(code, await readRoom(db, code));
  }
  const shown = page.games.map(async ({ code, ...game }) => {
    if (game.isOnDevice) return { ...game, table: null, seat: finalSeatOf(game.result, game.you) };
    const room = rooms.get(code);
    if (!room || !mayRead(room, keys)) return { ...game, table: null, review: null };
    const played = { code: room.code, game: game.result.number };
    const review = await reviewIdOf(db, played);
    return { ...game, table: { code: room.code, ...tableNameOf(room.name) }, review };
  });
  return { games: await Promise.all(shown), next: page.next };
};

export const addGames: Handler<'addGames', Writing<OwnVisit>> = async (request, { db, person }) => {
  const { deviceGames = 0 } = (await readPerson(db, person)) ?? {};
  if (deviceGames >= PERSON_LIMITS.deviceGames) return 'too-many-games';
  for (const game of request.games) await addDeviceGame(db, person, game);
  return {};
};
