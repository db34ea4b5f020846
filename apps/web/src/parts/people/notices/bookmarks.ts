// The last announcement that each member has read on this device. It is not kept with the member,
// or a device that took their seat could read the news of that for them.

import type { RoomPart } from '@kings-corner/protocol';
import * as v from 'valibot';
import { stored } from '../../../base/browser/storage.ts';
import { useStored } from '../../../base/browser/use-stored.ts';

const KEPT = 50;

const schema = v.array(v.object({ reader: v.string(), announcement: v.number() }));

const saved = stored('localStorage', 'bookmarks', schema, []);

function readerIn({ code, you }: RoomPart): string {
  return `${code} ${you ?? ''}`;
}

export function useBookmark(room: RoomPart): number | undefined {
  return useStored(
    saved,
    (all) => all.find(({ reader }) => reader === readerIn(room))?.announcement,
  );
}

export function forgetBookmarks(): void {
  saved.write([]);
}

export function setBookmark(room: RoomPart, announcement: number): void {
  const reader = readerIn(room);
  const others = saved.read().filter((one) => one.reader !== reader);
  saved.write([...others, { reader, announcement }].slice(-KEPT));
}
