import { type ReactNode, startTransition, useEffect, useState } from 'react';

/** A hidden page draws no frames. */
const LONGEST_WAIT_MS = 100;

let painted: Promise<unknown> | null = null;

function nextPaint(): Promise<unknown> {
  painted ??= new Promise((resolve) => {
    // By a message, since Chromium holds timers back while a finger is down.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    requestAnimationFrame(() => port2.postMessage(null));
    setTimeout(resolve, LONGEST_WAIT_MS);
  }).then(() => {
    painted = null;
  });
  return painted;
}

interface DeferredProps {
  children: ReactNode;
  /** When this changes they are updated at once, as for a change that moves the layout. */
  phase?: unknown;
}

/** Updates its children a frame late. `useDeferredValue` would not wait for the paint. */
export function Deferred({ children, phase }: DeferredProps): ReactNode {
  const [shown, setShown] = useState({ children, phase });
  useEffect(() => {
    void nextPaint().then(() => startTransition(() => setShown({ children, phase })));
  }, [children, phase]);
  return shown.phase === phase ? shown.children : children;
}
