/** Listeners by topic, within one process. */
export class Topics {
  private readonly listeners = new Map<string, Set<() => void>>();

  /** Returns the function that stops it. */
  watch(topic: string, listener: () => void): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  tell(topic: string): void {
    for (const listener of [...(this.listeners.get(topic) ?? [])]) listener();
  }

  tellAll(): void {
    for (const listener of new Set([...this.listeners.values()].flatMap((all) => [...all])))
      listener();
  }
}
