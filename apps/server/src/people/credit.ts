// How games get into a record. Each is a note whose name is its end and its id, so names sort by
// time, and writing a game twice leaves one.
import type { Credit, GameResult } from '@kings-corner/protocol';
import { type Membership, pastGameSchema } from '@kings-corner/protocol/person';
import { type Entry, participantIn, type Room, roomSchema } from '@kings-corner/room';
import { z } from 'zod';
import { Draft } from '../store/draft.ts';
import type { Edit, Notes } from '../store/notes.ts';
import type { KeyedResult } from '../store/room-store.ts';
import { readHolder } from './keys.ts';
import { recordFolder } from './person.ts';

export const storedGameSchema = z.object({
  ...pastGameSchema.shape,
  table: z.object({ code: z.string(), name: roomSchema.shape.name }).nullable(),
});

export type StoredGame = Omit<z.output<typeof storedGameSchema>, 'result'> & { result: GameResult };

export function writeGame(draft: Draft, person: string, game: StoredGame): void {
  const name = `${new Date(game.result.endedAt).toISOString()} ${game.id}`;
  draft.write(recordFolder(person), name, JSON.stringify(game));
}

export function idIn(noteName: string): string {
  return noteName.slice(noteName.indexOf(' ') + 1);
}

function gameAt({ code, name }: Room, result: GameResult, you: string): StoredGame {
  return { id: `${code}-${result.number}`, table: { code, name }, result, you };
}

/** The edits that put a game which ends with this write in the records of its players. */
export async function creditsFor(
  notes: Notes,
  room: Room,
  { result, keys }: Extract<Entry, { kind: 'result' }>,
): Promise<Edit[]> {
  const draft = new Draft(notes);
  for (const [you, key] of Object.entries(keys)) {
    const person = await readHolder(draft, room.code, key);
    if (person) writeGame(draft, person, gameAt(room, result, you));
  }
  return draft.edits;
}

/**
 * Those for whom a game counts. The first release stored only names, so its players are taken to be
 * the members and computers that have exactly those names now.
 */
export function playersOf(result: GameResult, room: Room): readonly Credit[] {
  if (result.ending) return result.players ?? [];
  const members = [...room.members, ...room.former].map((member) => ({ ...member, bot: null }));
  const known = [...members, ...room.seats.map((seat) => participantIn(room, seat))];
  return result.teams.flatMap(({ names, won }, team) =>
    names.map((name) => {
      const { id = name, face = null, bot = null } = known.find((one) => one.name === name) ?? {};
      return { id, name, face, bot, team, won, rounds: 0, cardsLeft: 0 };
    }),
  );
}

/** For a member who has just been adopted. */
export function creditEarlierGames(
  draft: Draft,
  person: string,
  { room, key, membership }: { room: Room; key: string; membership: Membership },
  results: readonly KeyedResult[],
): void {
  for (const { keys, ...result } of results) {
    const players = playersOf(result, room);
    const you = players.find(({ id, name, bot }) =>
      keys ? keys[id] === key : name === membership.name && !bot,
    );
    if (you) writeGame(draft, person, gameAt(room, { ...result, players }, you.id));
  }
}
