// Read markers for a room's news, stored for each member on this device.

import type { RoomPart } from '@kings-corner/protocol';
import * as v from 'valibot';
import { stored } from '../../../base/browser/storage.ts';
import { useStored } from '../../../base/browser/use-stored.ts';
import type { Bookmark } from './news.ts';

const KEPT = 50;

const schema = v.array(
  v.object({
    reader: v.string(),
    announcement: v.number(),
    game: v.number(),
    roundsEnded: v.number(),
    round: v.number(),
    turn: v.number(),
  }),
);

const saved = stored('localStorage', 'bookmarks', schema, []);

function readerIn({ code, you }: RoomPart): string {
  return `${code} ${you ?? ''}`;
}

export function useBookmark(room: RoomPart): Bookmark | undefined {
  return useStored(saved, (all) => all.find(({ reader }) => reader === readerIn(room)));
}

export function forgetBookmarks(): void {
  saved.write([]);
}

export function setBookmark(room: RoomPart, bookmark: Bookmark): void {
  const reader = readerIn(room);
  const others = saved.read().filter((one) => one.reader !== reader);
  saved.write([...others, { ...bookmark, reader }].slice(-KEPT));
}
