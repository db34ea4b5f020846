import { randomInt } from 'node:crypto';
import {
  type Answer,
  newCode,
  PROTOCOL_VERSION,
  routeOf,
  type Snapshot,
  type Transport,
  type TransportListener,
} from '@kings-corner/protocol';
import type { Waiter } from './waiter.ts';
import { Wire } from './wire.ts';

type Message = [answer: Answer] | [event: 'snapshot', snapshot: Snapshot] | [event: 'closed'];

export type OnSnapshot = (snapshot: Snapshot, bytes: number) => void;

/** The client's transport on the wire that every contender gets. A break or a refusal fails the run. */
export function wireTransport(port: number, waiter: Waiter, onSnapshot: OnSnapshot): Transport {
  /** The server answers in the order asked. */
  const unanswered: ((answer: Answer) => void)[] = [];
  let wire: Wire<Message> | null = null;

  function receive(listener: TransportListener, message: Message, bytes: number): void {
    if (message[0] === 'closed') {
      waiter.fail('The server closed the table');
    } else if (message[0] === 'snapshot') {
      listener.snapshot(message[1]);
      onSnapshot(message[1], bytes);
    } else {
      const [answer] = message;
      if (!answer.ok) waiter.fail(`The server refused: ${answer.code}`);
      unanswered.shift()?.(answer);
      if (answer.ok && answer.snapshot) onSnapshot(answer.snapshot, bytes);
    }
  }

  return {
    connect(listener, code = newCode(randomInt)) {
      wire = new Wire({
        port,
        waiter,
        route: routeOf(code),
        auth: { protocol: PROTOCOL_VERSION },
        onConnect: () => listener.connected(),
        onMessage: (message, bytes) => receive(listener, message, bytes),
      });
    },
    reconnect: () => waiter.fail('The server stopped answering'),
    disconnect: () => wire?.close(),
    send(name, intent, onAnswer) {
      unanswered.push(onAnswer);
      wire?.ask(name, intent);
    },
  };
}
