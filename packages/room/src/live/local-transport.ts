import type { Transport, TransportListener } from '@kings-corner/protocol';
import type { Rooms } from './rooms.ts';
import { Session } from './session.ts';

/** Reaches rooms that run in the client's own process. */
export function localTransport(rooms: Rooms): Transport {
  let listener: TransportListener | null = null;
  let session: Session | null = null;

  /** As over a network: later, in order, and only while the same connection is up. */
  function deliver(from: Session | null, call: () => void): void {
    void Promise.resolve().then(() => session === from && call());
  }

  function hangUp(): void {
    session?.end();
    session = null;
  }

  function dial(to: TransportListener): void {
    hangUp();
    const opened: Session = new Session(rooms, {
      snapshot: (snapshot) => deliver(opened, () => to.snapshot(snapshot)),
      closed: () => deliver(opened, () => to.closed()),
    });
    session = opened;
    deliver(opened, () => to.connected());
  }

  return {
    connect(to) {
      listener = to;
      dial(to);
    },
    reconnect() {
      if (listener) dial(listener);
    },
    disconnect() {
      listener = null;
      hangUp();
    },
    send(name, intent, onAnswer) {
      const from = session;
      from?.receive(name, intent, (answer) => deliver(from, () => onAnswer(answer)));
    },
  };
}
