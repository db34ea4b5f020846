// Finds the key that a secret stands for, and notices when that changes under an open socket.
import type { Logger } from 'pino';
import { keyBehind } from '../people/keys.ts';
import type { Notes } from '../store/notes.ts';

interface Entry {
  readonly code: string;
  readonly secretKey: string;
  readonly key: Promise<string>;
  readonly onEnded: () => void;
}

/** For one socket, which is at one room at a time. */
export interface SocketKeys {
  keyBehind(code: string, secretKey: string): Promise<string>;
  close(): void;
}

export class KeyWatch {
  private readonly entries = new Map<string, Set<Entry>>();

  constructor(
    private readonly notes: Notes,
    private readonly log: Logger,
  ) {
    notes.watchRoomNotes((changed) => {
      for (const code of changed === null ? this.entries.keys() : [changed]) {
        for (const entry of this.entries.get(code) ?? []) void this.check(entry);
      }
    });
  }

  /** `onEnded` is called if the secret that the socket last showed is ended, by any process. */
  forSocket(onEnded: () => void): SocketKeys {
    let entry: Entry | null = null;
    let isClosed = false;
    return {
      keyBehind: (code, secretKey) => {
        if (entry) this.drop(entry);
        entry = { code, secretKey, key: keyBehind(this.notes, code, secretKey), onEnded };
        // What a socket sent before it closed is still served, and must leave nothing behind.
        if (!isClosed) this.add(entry);
        return entry.key;
      },
      close: () => {
        isClosed = true;
        if (entry) this.drop(entry);
      },
    };
  }

  private add(entry: Entry): void {
    this.entries.set(entry.code, (this.entries.get(entry.code) ?? new Set<Entry>()).add(entry));
  }

  /** Says whether it was there. */
  private drop(entry: Entry): boolean {
    const atRoom = this.entries.get(entry.code);
    const wasThere = atRoom?.delete(entry) ?? false;
    if (atRoom?.size === 0) this.entries.delete(entry.code);
    return wasThere;
  }

  private async check(entry: Entry): Promise<void> {
    const { code, secretKey, key, onEnded } = entry;
    try {
      const [before, now] = await Promise.all([key, keyBehind(this.notes, code, secretKey)]);
      if (before !== now && this.drop(entry)) onEnded();
    } catch (err) {
      // When the store is back, every socket is checked again.
      this.log.error({ err }, 'Could not check for ended secrets');
    }
  }
}
