import { expect, test, vi } from 'vitest';
import { CODE, opened, refusal, scripted, snapshot } from './scripted.ts';

const NEW_ROOM = { secret: 'secret', name: 'Ann' };

test('a room is opened the first time and after a break by the same path', () => {
  const { client, line, calls, state, take } = scripted();
  const statuses = [];
  client.subscribe(() => statuses.push(state().status));
  expect(calls).toEqual([]);
  client.open({ code: CODE, secret: 'secret' });
  for (const version of [5, 3]) {
    line.connected();
    const [open] = take();
    expect(open).toMatchObject({ name: 'open', intent: { code: CODE, secret: 'secret' } });
    open.answer({ ok: true, snapshot: snapshot({ version }) });
    line.disconnected(null);
    expect(state().known.version).toBe(version);
  }
  client.close();
  expect(statuses.join(' ')).toBe(
    'connecting opening open connecting opening open connecting idle',
  );
  expect(calls).toEqual(['connect', 'disconnect']);
});

test('the state is the same object until it changes, and a subscription can end', () => {
  const { client, state } = opened();
  const onChange = vi.fn();
  const before = state();
  client.subscribe(onChange)();
  expect(state()).toBe(before);
  client.say('Hello');
  expect(state()).not.toBe(before);
  expect(onChange).not.toHaveBeenCalled();
});

test('closing leaves no timer, and a late answer changes nothing', async () => {
  const { client, clock, state, take } = opened();
  const started = client.send('start', {});
  client.close();
  take()[0].answer({ ok: true, snapshot: snapshot({ version: 2 }) });
  expect(await started).toBe('offline');
  expect(state()).toMatchObject({ status: 'idle', known: null });
  expect(clock.timers.size).toBe(0);
});

test('nothing from one room is taken for the next', () => {
  const { client, line, state, take } = opened();
  client.probe();
  client.open({ code: 'RWXY2346', secret: 'other' });
  line.snapshot(snapshot({ version: 2 }));
  take()[0].answer({ ok: true, snapshot: snapshot({ version: 2 }) });
  expect(state()).toMatchObject({ status: 'opening', known: null });
});

test.each([
  ['an intent', 6000, (client) => client.send('start', {})],
  ['a probe', 1200, (client) => client.probe()],
])('when %s has no answer for %i ms, the connection is made anew', (_, ms, act) => {
  const { client, clock, calls, state } = opened();
  act(client);
  clock.advance(ms - 1);
  expect(state().status).toBe('open');
  clock.advance(1);
  expect(state().status).toBe('connecting');
  clock.advance(60_000);
  expect(calls).toEqual(['connect', 'reconnect']);
});

test('a resting client keeps what it knew, and opens the room again at the next probe', () => {
  const { client, line, calls, state, take } = opened();
  client.rest();
  expect(state()).toMatchObject({ status: 'idle', known: { version: 1 } });
  client.probe();
  line.connected();
  expect(calls).toEqual(['connect', 'disconnect', 'connect']);
  expect(take()).toMatchObject([{ name: 'open', intent: { code: CODE } }]);
});

test('a probe during a break does not wait for the transport’s next try', () => {
  const { client, line, calls } = opened();
  line.disconnected(null);
  client.probe();
  expect(calls).toEqual(['connect', 'reconnect']);
});

test.each([
  ['the room closes', (line) => line.closed()],
  ['a snapshot was missed', (line) => line.snapshot(snapshot({ play: { logFrom: 4 } }))],
])('when %s, it is opened again', (_, happen) => {
  const { line, state, take } = opened();
  happen(line);
  expect(state().status).toBe('opening');
  expect(take()).toMatchObject([{ name: 'open' }]);
});

test.each([
  ['unknown-table', false, 'refused', 'unknown-table'],
  ['unreadable-table', true, 'refused', 'unreadable-table'],
  ['locked', false, 'refused', 'locked'],
  ['locked', true, 'refused', 'put-out'],
  ['unavailable', false, 'waiting', 'unavailable'],
  ['unavailable', true, 'waiting', null],
])('refused as %s (was open: %s), it is %s and shows %s', (code, wasOpen, status, refused) => {
  const { client, clock, line, state, take } = wasOpen ? opened() : scripted();
  if (wasOpen) line.disconnected(null);
  else client.open({ code: CODE, secret: 'secret' });
  line.connected();
  take()[0].answer(refusal(code));
  expect(state()).toMatchObject({ status, refused });
  clock.advance(2000);
  expect(take()).toHaveLength(status === 'waiting' ? 1 : 0);
});

test('a full server hides no room that is on screen, but a newer protocol does', () => {
  const { line, state, arrive } = opened();
  line.disconnected('server-full');
  expect(state().refused).toBeNull();
  line.disconnected('wrong-protocol');
  expect(state().refused).toBe('wrong-protocol');
  arrive();
  expect(state()).toMatchObject({ status: 'open', refused: null });
});

test('an intent waits for the room, but not for ever, and not for another room', async () => {
  const { client, clock, line, take, arrive } = opened();
  line.disconnected(null);
  const tooEarly = client.send('lastRound', {});
  clock.advance(12_000);
  expect(await tooEarly).toBe('offline');

  const inTime = client.send('start', {});
  arrive();
  (await vi.waitUntil(() => take()[0])).answer(refusal('not-host'));
  expect(await inTime).toBe('not-host');

  line.disconnected(null);
  const elsewhere = client.send('start', {});
  client.open({ code: 'RWXY2346', secret: 'other' });
  arrive();
  expect(await elsewhere).toBe('offline');
  expect(take()).toEqual([]);
});

test('a new room is kept open like any other', async () => {
  const { client, line, take, arrive } = scripted();
  const created = client.create(NEW_ROOM);
  arrive();
  expect(await created).toEqual({ code: CODE });
  line.disconnected(null);
  line.connected();
  expect(take()).toMatchObject([{ name: 'open', intent: { code: CODE, secret: 'secret' } }]);
});

test.each([
  ['offline', false, ({ clock }) => clock.advance(12_000)],
  ['server-full', false, ({ line }) => line.disconnected('server-full')],
  ['offline', true, ({ line }) => line.disconnected(null)],
  ['wrong-password', true, ({ take }) => take()[0].answer(refusal('wrong-password'))],
])('creating fails as %s (was sent: %s), and is not tried again', async (trouble, isSent, fail) => {
  const script = scripted();
  const created = script.client.create(NEW_ROOM);
  if (isSent) script.line.connected();
  fail(script);
  expect(await created).toEqual({ trouble });
  expect(script.state().status).toBe('idle');
  expect(script.clock.timers.size).toBe(0);
});

test('deadlines are counted from when their part of a snapshot came', () => {
  const claim = { remaining: 10_000 };
  const { clock, line, state } = opened(snapshot({ room: { claim }, play: { remaining: 30_000 } }));
  clock.advance(4000);
  line.snapshot({ version: 2, chat: [] });
  expect(state()).toMatchObject({ turnEndsAt: 30_000, claimEndsAt: 10_000 });
  line.snapshot({ version: 3, play: snapshot({ play: { remaining: 30_000 } }).play });
  expect(state()).toMatchObject({ turnEndsAt: 34_000, claimEndsAt: 10_000 });
});

test('becoming a member who has had time-outs is no trouble', () => {
  const people = [
    { id: 'ann', timeOuts: 0 },
    { id: 'ben', timeOuts: 2 },
  ];
  const { line, state } = opened(snapshot({ room: { people, you: 'ann' } }));
  line.snapshot(snapshot({ version: 2, room: { people, you: 'ben' } }));
  expect(state()).toMatchObject({ known: { room: { you: 'ben' } }, trouble: null });
});

test.each([
  ['put-out', {}, { you: null }],
  ['claim-declined', { you: null, claim: { yours: true } }, { you: null }],
])('%s is noticed, even if it happened during a break', (code, before, after) => {
  const { line, state, arrive } = opened(snapshot({ room: before }));
  line.disconnected(null);
  arrive(snapshot({ version: 2, room: after }));
  expect(state().trouble).toEqual({ code });
});

function knocking() {
  const script = scripted();
  const outcome = script.client.knock({ code: CODE, secret: 'secret', name: 'Ben' });
  /** Answers each request in turn, and gives their names. */
  const answer = (...answers) =>
    answers.map((one) => {
      const [request] = script.take();
      request.answer(one);
      return request.name;
    });
  script.line.connected();
  return { ...script, outcome, answer };
}

const HEARD = { ok: true, sign: 'owl' };

test('a knock stands through a break and a probe, until a member lets it in', async () => {
  const { client, line, state, outcome, answer } = knocking();
  expect(answer(refusal('locked'), HEARD)).toEqual(['open', 'knock']);
  line.disconnected(null);
  line.connected();
  expect(answer(refusal('locked'), HEARD)).toEqual(['open', 'knock']);
  client.probe();
  expect(answer(refusal('locked'), HEARD)).toEqual(['open', 'knock']);
  expect(state()).toMatchObject({ refused: 'locked', knock: { sign: 'owl' }, known: null });
  line.closed();
  answer({ ok: true, snapshot: snapshot() });
  expect(await outcome).toBe(null);
  expect(state()).toMatchObject({ status: 'open', refused: null, knock: null });
});

test('a knock that is declined, refused or withdrawn says so, and is not sent again', async () => {
  const [declined, refused, withdrawn] = [knocking(), knocking(), knocking()];
  declined.answer(refusal('locked'), HEARD);
  declined.line.closed();
  declined.answer(refusal('locked'));
  refused.answer(refusal('locked'), refusal('bad-name'));
  withdrawn.answer(refusal('locked'), HEARD);
  withdrawn.client.open({ code: CODE, secret: 'secret' });
  withdrawn.answer(refusal('locked'));
  const all = [declined, refused, withdrawn];
  expect(await Promise.all(all.map(({ outcome }) => outcome))).toEqual([
    'knock-declined',
    'bad-name',
    'withdrawn',
  ]);
  for (const { state, take } of all) {
    expect(state()).toMatchObject({ status: 'refused', refused: 'locked', knock: null });
    expect(take()).toEqual([]);
  }
});

test('a client switches member at once, and keeps the room in view meanwhile', () => {
  const { client, take } = opened();
  const { known } = client.getState();
  client.switchTo('tim', ['ann']);
  expect(take().map(({ intent }) => intent)).toEqual([{ code: CODE, as: 'tim', with: ['ann'] }]);
  expect(client.getState()).toMatchObject({ status: 'opening', known });
});

test('once told its member, a client opens as them after a break, and shows no secret', () => {
  const { client, line, take } = opened();
  client.reopenAs('ann');
  line.disconnected(null);
  line.connected();
  expect(take().map(({ intent }) => intent)).toEqual([{ code: CODE, as: 'ann' }]);
  client.open({ code: CODE, secret: 'another' });
  expect(take().map(({ intent }) => intent)).toEqual([{ code: CODE, secret: 'another' }]);
});
