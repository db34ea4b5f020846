// Transactions on notes. Two that touch one folder cannot overlap: the later one is run again.
import { DAY_MS } from '@kings-corner/protocol';
import { type Edit, type Folder, folderName, type Notes } from './notes.ts';

/** Each conflict means that another got through, and a table's fifty members may all come at once. */
const MAX_TRIES = 100;
const FOREVER_MS = 1000 * 365 * DAY_MS;
const SERVER: Folder = { kind: 'server', id: 'all' };

interface OpenEdit extends Edit {
  revision?: string | null;
  lifeMs?: number;
  readonly texts: Map<string, string | null>;
}

/** Collects writes, and the revision of each folder that was read to decide on them. */
export class Draft {
  private readonly touched = new Map<string, OpenEdit>();

  constructor(private readonly notes: Notes) {}

  get edits(): Edit[] {
    return [...this.touched.values()];
  }

  get hasChanges(): boolean {
    return this.edits.some(({ texts, lifeMs }) => texts.size > 0 || lifeMs !== undefined);
  }

  /** Sees this draft's own write, if there is one. */
  async read(folder: Folder, name: string): Promise<string | null> {
    const written = this.editOf(folder).texts.get(name);
    if (written !== undefined) return written;
    return (await this.readStored(folder, [name])).get(name) ?? null;
  }

  async readStored(folder: Folder, names: readonly string[]): Promise<ReadonlyMap<string, string>> {
    const { revision, texts } = await this.notes.readNotes(folder, names);
    const edit = this.editOf(folder);
    if (edit.revision === undefined) edit.revision = revision;
    return texts;
  }

  async listStored(folder: Folder): Promise<string[]> {
    await this.readStored(folder, []);
    return this.notes.listNotes(folder);
  }

  write(folder: Folder, name: string, text: string | null): void {
    this.editOf(folder).texts.set(name, text);
  }

  keep(folder: Folder, lifeMs: number): void {
    this.editOf(folder).lifeMs = lifeMs;
  }

  delete(folder: Folder): void {
    this.keep(folder, 0);
  }

  discard(): void {
    this.touched.clear();
  }

  private editOf(folder: Folder): OpenEdit {
    const name = folderName(folder);
    const edit = this.touched.get(name) ?? { folder, texts: new Map() };
    this.touched.set(name, edit);
    return edit;
  }
}

/** `work` may be run many times. Rejects if the store is out of reach. */
export async function transact<Result>(
  notes: Notes,
  work: (draft: Draft) => Promise<Result>,
): Promise<Result> {
  for (let tries = 0; tries < MAX_TRIES; tries += 1) {
    const draft = new Draft(notes);
    const result = await work(draft);
    const outcome = draft.hasChanges ? await notes.edit(draft.edits) : 'saved';
    if (outcome === 'saved') return result;
    if (outcome !== 'conflict') throw new Error(`The write is ${outcome}`);
  }
  throw new Error('The store reports a conflict with every write');
}

/** A value that is made once, and is then the same for every process on this store. */
export function serverValue(notes: Notes, name: string, make: () => string): Promise<string> {
  return transact(notes, async (draft) => {
    const stored = await draft.read(SERVER, name);
    if (stored !== null) return stored;
    const made = make();
    draft.write(SERVER, name, made);
    draft.keep(SERVER, FOREVER_MS);
    return made;
  });
}
