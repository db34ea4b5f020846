// A push service on loopback, written from the RFCs and sharing no code with the sender.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Subscriptions must name a real service. Nothing is sent there: see `fetch` below. */
export const AUDIENCE = 'https://fcm.googleapis.com';

const bytes = (text) => Buffer.from(text, 'base64url');
const hkdf = (secret, salt, info, length) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** RFC 8291, section 3.4, for a body of one record. */
export function decrypt(body, ecdh, auth) {
  const [salt, theirKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  if (body[20] !== 65 || body.readUInt32BE(16) <= record.length) throw new Error('A bad header');
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), theirKey]);
  const secret = hkdf(ecdh.computeSecret(theirKey), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    hkdf(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    hkdf(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292, sections 2 and 3. Gives the claims, if `serverKey` signed them. */
function claimsIn(authorization, serverKey) {
  const [, head, claims, signature, k] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  const [x, y] = [1, 33].map((at) => bytes(serverKey).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  const isSigned = verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, bytes(signature));
  const isSound = isSigned && k === serverKey && JSON.parse(bytes(head)).alg === 'ES256';
  return isSound ? JSON.parse(bytes(claims)) : null;
}

/** Stands in for `fetch`, and sends every request to this port of loopback. */
export function fetchByLoopback(port) {
  return (url, init) => fetch(`http://127.0.0.1:${port}${new URL(url).pathname}`, init);
}

export async function pushService() {
  const inboxes = new Map();
  const strays = [];
  const server = createServer(async (request, response) => {
    const { url, method, headers } = request;
    const inbox = inboxes.get(url);
    if (!inbox) return strays.push(url) && response.end();
    const body = await buffer(request);
    const claims = claimsIn(headers.authorization, inbox.serverKey);
    const message = JSON.parse(decrypt(body, inbox.ecdh, inbox.auth));
    inbox.requests.push({ method, headers, claims, message, size: body.length });
    const answer = inbox.answers.shift() ?? [claims ? 201 : 403];
    if (answer === 'cut') request.socket.destroy();
    else if (answer !== 'hang') response.writeHead(answer[0], answer[1]).end(answer[2]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  /** What a browser does. Put `[status, headers, body]`, 'hang' or 'cut' in `answers` to misbehave. */
  function subscribe(serverKey) {
    const [path, ecdh, auth] = [`/wp/${inboxes.size}`, createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
    const subscription = { endpoint: AUDIENCE + path, keys };
    const inbox = { subscription, serverKey, ecdh, auth, requests: [], answers: [] };
    inboxes.set(path, inbox);
    return inbox;
  }

  return {
    port,
    strays,
    subscribe,
    fetch: fetchByLoopback(port),
    /** Subscribes a test's device, and gives its inbox. */
    async reach(device) {
      const inbox = subscribe((await device.do('pushKey')).key);
      await device.do('subscribe', inbox.subscription);
      return inbox;
    },
    close: () => void server.close().closeAllConnections(),
  };
}

export function bodiesIn({ requests }) {
  return requests.map(({ message }) => message.body);
}
