import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stackDeck } from './support/deck.ts';
import { INTENT_NAMES } from './support/intents.ts';
import { testServer } from './support/server.ts';

/** The steps of each part of the transcript. */
const PARTS = readFileSync(new URL('fixtures/protocol-1.txt', import.meta.url), 'utf8')
  .replace(/\n +/g, '')
  .split('\n---\n')
  .map((part) => part.split('\n').filter((line) => /^[^#]/.test(line)));

/** A frame is a number, which says what kind it is, and then JSON. */
function parseFrame(text) {
  const [, kind, json] = /^(\d+)(.*)$/s.exec(text);
  return { kind, data: JSON.parse(json || 'null') };
}

/** An answer is known by its number, and an event by its name and version. */
function identity({ kind, data }) {
  return kind === '42' ? `${data[0]} ${data[1]?.version}` : kind;
}

/** Engine.IO's long polling by hand, so that neither our code nor Socket.IO's is on both sides. */
async function wire(url) {
  const entry = `${url}/socket.io/?EIO=4&transport=polling`;
  const session = `${entry}&sid=${parseFrame(await (await fetch(entry)).text()).data.sid}`;
  const received = [];
  async function receive(wanted) {
    const found = received.find((frame) => identity(frame) === identity(wanted));
    if (found) return found;
    const response = await fetch(session);
    expect(response.status, `waiting for ${identity(wanted)}`).toBe(200);
    received.push(...(await response.text()).split('\x1e').map(parseFrame));
    return receive(wanted);
  }
  async function send(body) {
    await (await fetch(session, { method: 'POST', body })).text();
    if (body.startsWith('42')) await receive({ kind: parseFrame(body).kind.replace('42', '43') });
  }
  return { send, receive };
}

/** Plays the steps against a new server, and gives the names of the intents that were sent. */
async function replay(steps) {
  const server = await testServer();
  server.nextNumbers.push(...Array(8).fill(0));
  const wires = {};
  const sent = [];
  for (const step of steps) {
    const [, who, direction, text] = /^(\S+) ([<>]) (.*)$/.exec(step);
    const frame = parseFrame(text);
    if (who === 'clock') {
      server.clock.advance(Number(text));
    } else if (who === 'deck') {
      stackDeck(server, frame.data);
    } else if (who === 'secret') {
      server.nextNumbers.push(...Array(24).fill(Number(text)));
    } else if (who.startsWith('/')) {
      const response = await fetch(server.url + who);
      expect(parseFrame(response.status + (await response.text())), step).toMatchObject(frame);
    } else {
      wires[who] ??= await wire(server.url);
      if (direction === '<') expect(await wires[who].receive(frame), step).toMatchObject(frame);
      else await wires[who].send(text);
      if (direction === '>' && frame.kind.startsWith('42')) sent.push(frame.data[0]);
    }
  }
  return sent;
}

test('a client that sends every intent as in the transcript is understood, and understands', async () => {
  const sent = new Set();
  for (const steps of PARTS) for (const name of await replay(steps)) sent.add(name);
  expect([...sent].sort()).toEqual(INTENT_NAMES.toSorted());
});
