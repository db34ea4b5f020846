import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { BUILD } from './build.ts';

const SCRIPTS = readdirSync(join(BUILD, 'web/assets')).filter((name) => name.endsWith('.js'));

/** The same build as a release of its own: every script has a new name, and one label differs. */
function asNextRelease(text) {
  return SCRIPTS.reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text)
    .replace(/\bid:"[\da-f]{12}"/, 'id:"next"')
    .replace(/(build(?:"|&quot;):(?:"|&quot;))[\da-f]{12}/, '$1next')
    .replace('Play with friends', 'Play with pals');
}

/** An HTTP proxy on loopback, in front of a test's own server. It passes on only GET. */
export async function frontProxy(server) {
  const proxy = {
    /** While set, it answers every request in the server's place. */
    answer: null,
    isUpgraded: false,
  };

  async function pass({ url }, response) {
    if (proxy.isUpgraded && SCRIPTS.some((name) => url === `/assets/${name}`)) {
      return response.writeHead(404).end();
    }
    const answer = await fetch(server.url + url.replace('/next-', '/'));
    const type = answer.headers.get('Content-Type');
    const bytes = Buffer.from(await answer.arrayBuffer());
    const isChanged = proxy.isUpgraded && /html|javascript|json/.test(type);
    response.writeHead(answer.status, { 'Content-Type': type, 'Cache-Control': 'no-store' });
    return response.end(isChanged ? asNextRelease(bytes.toString()) : bytes);
  }

  const listener = createServer((request, response) => {
    if (proxy.answer) proxy.answer(request, response);
    else if (request.method === 'GET') pass(request, response).catch(() => response.destroy());
    else response.destroy();
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${listener.address().port}`,
    stop() {
      listener.close();
      listener.closeAllConnections();
    },
  });
}
