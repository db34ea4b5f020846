import { inspect } from 'node:util';
import { parseIntent } from '@kings-corner/protocol/intents';
import { pick, range, seededRandom } from '@kings-corner/rules';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from './support/client.ts';
import { tempFolder } from './support/folders.ts';
import { ENTRY_SAMPLES, INTENT_NAMES, ROOM_SAMPLES } from './support/intents.ts';
import { spawnServer } from './support/process.ts';
import { comeBack, gameOf, onTurn, settled } from './support/table.ts';

const MESSAGES = Number(process.env.BAD_MESSAGES ?? 100_000);
const BATCH = 50;

const JUNK = [
  ...fc.sample(fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }), { numRuns: 500, seed: 1 }),
  JSON.parse(`${'['.repeat(1000)}${']'.repeat(1000)}`),
  JSON.parse('{"__proto__": {"ok": true}, "toString": 1, "length": 1e9}'),
  Buffer.from('bytes'),
];
const NO_INTENTS = ['', 'Move', 'error', 'snapshot', '__proto__', 'constructor', 'toString', 7];
const NULLABLE = ['face', 'call', 'timer', 'deadline'];
/** Of the right type, and wrong in every field. */
const OUT_OF_RANGE = {
  string: ['x'.repeat(301), '\uD800'.repeat(300), '💥'.repeat(1000)],
  number: [0.5, 1e300, -1e300],
  boolean: ['true', 1],
  array: [{}, [7], range(9).map(() => 'm1')],
  object: [[], { handSize: 99 }, { constructor: 1 }],
};

/** A message that is bad by construction, so that the schemas are not their own judge. */
function badMessage(intents, random) {
  const junk = (fits = () => false) => {
    const value = pick(JUNK, random);
    return fits(value) ? junk(fits) : value;
  };
  const [name, intent] = pick(Object.entries(intents), random);
  const fields = Object.keys(intent);
  const kind = random(fields.length > 0 ? 8 : 3);
  if (kind === 0) return [pick(NO_INTENTS, random), junk()];
  if (kind === 1) return [name, ...pick([[], [intent, junk()], [junk(), intent, null]], random)];
  if (kind === 2) return [name, junk((value) => value instanceof Object && !Array.isArray(value))];
  const field = pick(fields, random);
  const type = typeof intent[field];
  const wrong =
    kind < 5
      ? pick(OUT_OF_RANGE[Array.isArray(intent[field]) ? 'array' : type], random)
      : junk((other) => typeof other === type || (other === null && NULLABLE.includes(field)));
  return [name, { ...intent, [field]: wrong }];
}

/** Sends bytes that were a move until some were changed, each time on a new socket. */
async function sendGarbage(url, random) {
  const frame = [...'21["move",{"id":"a","after":"#1","action":"end"}]'];
  for (const _ of range(3)) frame[random(frame.length)] = String.fromCharCode(random(256));
  const { socket } = await connect(url);
  const answered = new Promise((resolve) =>
    socket.io.engine.on('message', resolve).on('close', resolve),
  );
  socket.io.engine.write(random(4) === 0 ? Buffer.from(frame.join('')) : frame.join(''));
  socket.emit('start', {}, () => {});
  await answered;
  socket.close();
}

async function keepPlaying(clients) {
  const [host] = clients;
  const { winners, result, round } = host.room.game;
  if (result) await (winners ? host.do('start') : host.do('deal', { round }));
  else await onTurn(clients).step();
  await settled(clients);
}

test('the bad messages are made from a good one of every intent', () => {
  const samples = { ...ENTRY_SAMPLES, ...ROOM_SAMPLES };
  expect(INTENT_NAMES.filter((name) => !parseIntent(name, samples[name]).ok)).toEqual([]);
});

test(`${MESSAGES} bad messages change nothing, while another table plays`, {
  timeout: MESSAGES * 6,
}, async () => {
  const server = await spawnServer({ DATA_DIR: tempFolder(), LIMIT_SCALE: '10000' });
  onTestFinished(() => server.kill());
  const random = seededRandom(1);
  const [host, witness] = await gameOf(server.url, 2);
  const neighbors = await gameOf(server.url, 2);
  const outsider = await connect(server.url);
  const before = structuredClone(witness.state);
  const neighborsBefore = neighbors[0].state.version;

  const codes = new Set();
  const batches = MESSAGES / BATCH;
  for (const batch of range(batches)) {
    const [{ socket }, intents] =
      batch % 10 === 0 ? [outsider, ENTRY_SAMPLES] : [host, ROOM_SAMPLES];
    const messages = range(BATCH).map(() => badMessage(intents, random));
    const answers = messages.map((message) => socket.emitWithAck(...message));
    if (batch % 10 === 1) await keepPlaying(neighbors);
    if (batch % 20 === 2) await sendGarbage(server.url, random);
    for (const [index, { code }] of (await Promise.all(answers)).entries()) {
      if (!/^bad-/.test(code)) expect.fail(`${inspect(messages[index])} got ${code}`);
      codes.add(code);
    }
  }

  expect([...codes].sort()).toEqual(['bad-intent', 'bad-link', 'bad-name', 'bad-text']);
  // Whoever is on turn becomes askable after a minute, whatever is sent.
  for (const person of before.room.people) person.askable = expect.any(Boolean);
  expect((await comeBack(server, witness)).state).toEqual(before);
  expect(neighbors[0].state.version - neighborsBefore).toBeGreaterThanOrEqual(batches / 10);
  expect(server.output()).not.toContain('"error"');
});
