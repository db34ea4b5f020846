// All that is stored about a person, as one JSON document that is never whole in memory.
import { setImmediate } from 'node:timers/promises';
import { gameNightPart, tableNameOf } from '@kings-corner/room';
import { kingsOf } from '../store/appraisals.ts';
import { messagesBy } from '../store/chat.ts';
import { daysOf } from '../store/days.ts';
import { readDeviceRounds } from '../store/device-rounds.ts';
import { devicesOf } from '../store/devices.ts';
import { gamesOf } from '../store/games.ts';
import { readRoom } from '../store/rooms.ts';
import type { Db } from '../store/schema.ts';
import { membershipsOf } from '../store/seats.ts';
import { profileOf } from './profile.ts';
import { mayRead, seatsIn } from './tables.ts';

const GAMES_A_READ = 200;

async function* tablesOf(db: Db, person: string): AsyncGenerator<object> {
  const held = await membershipsOf(db, person);
  for (const code of new Set(held.map((seat) => seat.code))) {
    const room = await readRoom(db, code);
    if (!room) continue;
    const keys = held.filter((seat) => seat.code === code);
    const table = mayRead(
      room,
      keys.map(({ key }) => key),
    )
      ? tableNameOf(room.name)
      : {};
    for (const seat of keys) {
      const [you = null] = await seatsIn(db, room, [seat], room.usedAt);
      const chat = await messagesBy(db, code, seat.key, you?.member);
      const isOwner = you?.standing === 'member' && room.owner === you.member;
      const night = you?.standing === 'member' ? gameNightPart(room) : null;
      const answer = night?.answers.find(({ member }) => member === you?.member);
      const rsvp = answer && { at: night?.at, coming: answer.coming };
      yield { code, ...table, you: you && { ...you, isOwner }, rsvp, chat };
    }
  }
}

async function* allGamesOf(db: Db, person: string): AsyncGenerator<object> {
  let before: string | null = null;
  do {
    const { games, next } = await gamesOf(db, person, { before, most: GAMES_A_READ });
    for (const { id, code, result, you, review } of games) {
      const record = review ? await readDeviceRounds(db, { game: id }) : undefined;
      yield { table: code, you, result, record };
    }
    before = next;
    await setImmediate();
  } while (before);
}

async function* listed(name: string, items: AsyncIterable<object>): AsyncGenerator<string> {
  let separator = '';
  yield `,\n"${name}": [`;
  for await (const item of items) {
    yield `${separator}\n  ${JSON.stringify(item)}`;
    separator = ',';
  }
  yield '\n]';
}

/** It holds no token, secret or key. */
export async function* exportPerson(db: Db, id: string): AsyncGenerator<string> {
  const notifications = (await devicesOf(db, id)).flatMap(({ id: device, push }) =>
    push ? { device, service: new URL(push.endpoint).host, language: push.language } : [],
  );
  const profile = await profileOf(db, id);
  const devices = profile?.devices.map(({ isThis: _, ...device }) => device);
  yield `{\n"person": ${JSON.stringify({ id, ...profile, devices, notifications })}`;
  yield `,\n"days": ${JSON.stringify(await daysOf(db, id))}`;
  yield `,\n"kings": ${JSON.stringify(await kingsOf(db, id))}`;
  yield* listed('tables', tablesOf(db, id));
  yield* listed('games', allGamesOf(db, id));
  yield '\n}\n';
}
