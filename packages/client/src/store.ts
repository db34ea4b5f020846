import { type Changes, type ClientState, NO_ROOM, type Status } from './state.ts';

/** Holds a client's state, and tells its subscribers of each change. */
export class Store {
  private current: ClientState = { status: 'idle', ...NO_ROOM };
  private readonly subscribers = new Set<() => void>();

  get state(): ClientState {
    return this.current;
  }

  subscribe(subscriber: () => void): () => void {
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  }

  update(changes: Changes): void {
    this.current = { ...this.current, ...changes };
    this.tell();
  }

  /** Subscribers hear of it once `onEntry` has done all that the new status calls for. */
  enter(status: Status, changes: Changes, onEntry: () => void): void {
    this.current = { ...this.current, ...changes, status };
    onEntry();
    this.tell();
  }

  private tell(): void {
    for (const subscriber of this.subscribers) subscriber();
  }
}
