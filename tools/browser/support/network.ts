/** Stands between a browser and the server's websockets, to hold, cut or rewrite their traffic. */
export function flakyNetwork() {
  const lines = [];
  let held = null;
  let isDown = false;
  const network = {
    /** Changes what the page sends. */
    rewrite: (message) => message,
    prepare: (context) =>
      context
        .routeWebSocket(/socket\.io/, (page) => {
          if (isDown) return page.close();
          const server = page.connectToServer();
          const line = { page, server, isDead: false };
          const pass = (send) => line.isDead || (held ? held.push(send) : send());
          lines.push(line);
          page.onMessage((message) => pass(() => server.send(network.rewrite(message))));
          server.onMessage((message) => pass(() => page.send(message)));
        })
        .then(() => context.route(/transport=polling/, (route) => route.abort())),
    hold() {
      held = [];
    },
    release() {
      for (const send of held) send();
      held = null;
    },
    /** As when a phone sleeps: nothing passes on the open sockets, and nothing closes. */
    stall() {
      for (const line of lines) line.isDead = true;
    },
    async cut() {
      isDown = true;
      await Promise.all(
        lines.splice(0).flatMap(({ page, server }) => [page.close(), server.close()]),
      );
    },
    mend() {
      isDown = false;
    },
  };
  return network;
}
