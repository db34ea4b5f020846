/** Script for a page: `afterFrame(note)` calls back once the next frame has been drawn. */
export const AFTER_FRAME = `
  // By a message, since Chromium holds timers back while a finger is down.
  const afterFrame = (note) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = note;
    requestAnimationFrame(() => port2.postMessage(null));
  };
`;
