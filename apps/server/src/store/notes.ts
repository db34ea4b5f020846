// All that a store keeps besides rooms: named texts, in folders that each have one life.
import type { WriteOutcome } from '@kings-corner/room';

/** A room's folder lives exactly as long as the room, and changing it changes no version. */
export interface Folder {
  readonly kind: 'room' | 'person' | 'record' | 'device' | 'pairing' | 'server';
  readonly id: string;
}

export interface Found {
  /** Changes with every edit that names the folder. Null before the first. */
  readonly revision: string | null;
  /** Of the notes asked for, those that exist. */
  readonly texts: ReadonlyMap<string, string>;
}

export interface Edit {
  readonly folder: Folder;
  /** The revision that the folder must still have, if that matters. */
  readonly revision?: string | null;
  /** How long to keep the folder from now; 0 deletes it. Without this, a missing one is not made. */
  readonly lifeMs?: number;
  /** Null deletes a note. */
  readonly texts: ReadonlyMap<string, string | null>;
}

/** Reads reject while the store is out of reach. */
export interface Notes {
  readNotes(folder: Folder, names: readonly string[]): Promise<Found>;
  /** The names of a folder's notes, in any order. */
  listNotes(folder: Folder): Promise<string[]>;
  /** Resolves once the edits are durable, all together or not at all. Never rejects. */
  edit(edits: readonly Edit[]): Promise<WriteOutcome>;
  /**
   * Calls back when any process has written a room's notes: with its code, or with null if news
   * may have been missed. Returns the function that stops it.
   */
  watchRoomNotes(onChange: (code: string | null) => void): () => void;
}

export function folderName({ kind, id }: Folder): string {
  return `${kind}:${id}`;
}

export function roomsWrittenBy(edits: readonly Edit[]): string[] {
  return edits
    .filter(({ folder, texts }) => folder.kind === 'room' && texts.size > 0)
    .map(({ folder }) => folder.id);
}
