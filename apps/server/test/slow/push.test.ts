import { createECDH } from 'node:crypto';
import { expect, test } from 'vitest';
import { contactFor } from '../../src/push/contact.ts';
import { parseEndpoint } from '../../src/push/subscription.ts';
import { paired, personAt } from '../support/device.ts';
import { AUDIENCE, bodiesIn, decrypt } from '../support/push-service.ts';
import { comeBack, dealtGame, eventually, LINGER_MS, settled } from '../support/table.ts';
import { DAY, HOUR, MINUTE, SECOND, slowServer } from './stage.ts';

const YOUR_TURN = 'It’s your turn.';

test.each([
  'https://fcm.googleapis.com/fcm/send/a:b',
  'https://FCM.googleapis.com:443/wp/a',
  'https://updates.push.services.mozilla.com/wpush/v2/a',
  'https://web.push.apple.com/a',
  'https://wns2-par02p.notify.windows.com/w/?token=a%2b',
])('%s is a push service', (text) => {
  expect(parseEndpoint(text).href).toBe(new URL(text).href);
});

test.each([
  '',
  'fcm.googleapis.com/a',
  'http://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://ann:word@fcm.googleapis.com/a',
  'https://fcm.googleapis.com@example.com/a',
  'https://example.com\\@fcm.googleapis.com/a',
  'https://example.com/#.push.apple.com',
  'https://fcm.googleapis.com.example.com/a',
  'https://storage.googleapis.com/a',
  'https://notpush.apple.com/a',
  'https://.push.apple.com/a',
  'https://localhost/a',
  'https://127.0.0.1/a',
  'https://[::1]/a',
])('%j is not', (text) => {
  expect(parseEndpoint(text)).toBeNull();
});

test.each([
  'https://pi.local',
  'https://pi.local.:8443',
  'https://pi',
  'https://cards.home.arpa',
  'https://nas.lan',
  'https://localhost',
  'https://192.168.1.4',
  'https://[fd00::1]',
  'http://cards.example.org',
  'mailto:nobody@example.com',
])('%s is not given as the sender’s contact', (site) => {
  expect(contactFor(site)).toBe('mailto:nobody@example.com');
});

test('a public site is', () => {
  expect(contactFor('https://local.example.org')).toBe('https://local.example.org');
});

test('the tests’ service decrypts the example of RFC 8291', () => {
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  const [body, auth] = [
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN',
    'BTBZMqHH6r4Tts7J_aSIgg',
  ].map((text) => Buffer.from(text, 'base64url'));
  expect(decrypt(body, ecdh, auth)).toBe('When I grow up, I want to be a watermelon');
});

/** Ann is to play and is here. Ben is away, and gets notifications. */
async function benIsAway(settings = {}, options = {}) {
  const server = await slowServer(options);
  const [ann, ben] = await dealtGame(server, 2, { slow: true, ...settings });
  const inbox = await server.reach(ben, 'Ben');
  await server.close(ben);
  await server.pass(LINGER_MS, 1);
  const arrived = (count) => eventually(() => expect(inbox.requests).toHaveLength(count));
  /** Ann ends her turn and goes, and the first try is over. */
  async function handOver() {
    await ann.play('end');
    await arrived(1);
    await server.close(ann);
    await server.pass(LINGER_MS);
  }
  return { server, ann, ben, inbox, arrived, handOver };
}

test('a turn, a nudge and a deadline are sent as the RFCs ask, and hold no card', async () => {
  const { server, ann, ben, inbox, arrived } = await benIsAway({ deadline: 1 });
  const { code } = ann.room;
  await inbox.device.do('save', { language: 'tlh' });
  await ann.play('8H>N end');
  await arrived(1);
  await ann.do('nudge', { id: 'a', member: ben.id });
  await arrived(2);
  await server.close(ann);
  await server.pass(LINGER_MS);
  await server.pass(18 * HOUR - LINGER_MS);
  expect(bodiesIn(inbox)).toEqual([
    YOUR_TURN,
    'Ann nudged you. It’s your turn.',
    'It’s your turn, with about 6 hours left to play.',
  ]);

  const [turn, nudge, deadline] = inbox.requests;
  const title = 'Ann’s table';
  expect(turn.message).toEqual({ code, title, body: YOUR_TURN, lang: 'en', dir: 'ltr' });
  expect(turn).toMatchObject({
    method: 'POST',
    headers: { 'content-encoding': 'aes128gcm', urgency: 'high', ttl: `${(7 * DAY) / SECOND}` },
    claims: { aud: AUDIENCE, sub: expect.stringMatching(/^(mailto|https):/) },
  });
  expect(turn.claims.exp * SECOND - Date.now()).toSatisfy((ms) => ms > 0 && ms < DAY);
  expect(turn.headers.topic).toMatch(/^[\w-]{32}$/);
  expect(deadline.headers).toMatchObject({ topic: turn.headers.topic, ttl: `${6 * 3600}` });
  expect(nudge.headers.authorization).toBe(turn.headers.authorization);
  expect(JSON.stringify(turn.headers)).not.toContain(code);
});

test('a notice is in the language of its device, unless the person has chosen one', async () => {
  const { ann, ben, inbox, arrived } = await benIsAway();
  await inbox.device.do('subscribe', { ...inbox.subscription, language: 'en-XA' });
  expect(await inbox.device.do('pushKey')).toMatchObject({ isSubscribed: true });
  await ann.play('end');
  await arrived(1);
  await inbox.device.do('save', { language: 'en' });
  await ann.do('nudge', { id: 'a', member: ben.id });
  await arrived(2);
  expect(inbox.requests.map(({ message }) => message.lang)).toEqual(['en-XA', 'en']);
});

test('the longest name still fits the 4,096 bytes that every service takes', async () => {
  const { ann, inbox, arrived } = await benIsAway();
  await ann.do('configure', { name: '👨‍👩‍👧‍👦'.repeat(40) });
  await ann.play('end');
  await arrived(1);
  expect(inbox.requests[0].size).toBeLessThanOrEqual(4096);
});

test('nothing goes to someone who is looking, unless their connection turns out to be dead', async () => {
  const { server, ann, ben, inbox, arrived } = await benIsAway();
  const back = await comeBack(server, ben);
  await ann.play('end');
  await server.pass(MINUTE, 1);
  await settled([ann, back]);
  await back.play('end');
  await settled([ann, back]);
  await ann.play('end');
  await server.pass(35 * SECOND, 1);
  expect(inbox.requests).toEqual([]);
  await server.close(back);
  await server.pass(LINGER_MS, 1);
  await arrived(1);
});

test.each([404, 410])('status %i ends a subscription, but not the wish for one', async (status) => {
  const { server, ann, ben, inbox, handOver } = await benIsAway();
  inbox.answers.push([status]);
  await handOver();
  const back = await comeBack(server, ann);
  await back.do('nudge', { id: 'a', member: ben.id });
  await server.close(back);
  await server.pass(DAY);
  expect(inbox.requests).toHaveLength(1);
  const { device } = inbox;
  expect(await device.do('pushKey')).toMatchObject({ isSubscribed: false, hasLapsed: true });
  const renewed = await server.push.reach(device);
  expect(await device.do('pushKey')).toEqual({ key: inbox.serverKey, isSubscribed: true });
  await (await comeBack(server, ann)).do('nudge', { id: 'b', member: ben.id });
  await eventually(() => expect(renewed.requests).toHaveLength(1));
});

test.each([
  ['BadJwtToken', {}, '{"reason":"BadJwtToken"}'],
  ['Token expired', { 'X-WNS-Error-Description': 'Token expired' }, ''],
  ['No way to /wp/…', {}, `No way to /wp/0${' '.repeat(9000)}`],
])('a refusal is logged with its reason: %s', async (reason, headers, body) => {
  const { server, inbox, handOver } = await benIsAway();
  inbox.answers.push([403, headers, body]);
  await handOver();
  await eventually(() => expect(server.logs.join()).toContain(reason));
  expect(server.logs.join().length).toBeLessThan(9000);
});

test.each([
  [400, {}],
  [403, {}],
  [307, { Location: '/elsewhere' }],
  [302, { Location: '/elsewhere' }],
])('status %i is logged, and neither followed nor tried again', async (...answer) => {
  const { server, inbox, handOver } = await benIsAway();
  inbox.answers.push(answer);
  await handOver();
  await server.pass(DAY);
  expect([inbox.requests.length, server.push.strays]).toEqual([1, []]);
  expect(server.logs.join()).toContain(`Status ${answer[0]}`);
  expect(server.logs.join()).not.toContain('/wp/');
});

test.each([
  [429, { 'Retry-After': '7200' }],
  [406, { 'Retry-After': '7200' }],
  [503, { 'Retry-After': 'Fri, 01 Jan 2021 02:00:00 GMT', Date: 'Fri, 01 Jan 2021 00:00:00 GMT' }],
])('after status %i with %j, not even a newer notice goes sooner', async (...answer) => {
  const { server, ann, ben, inbox, handOver } = await benIsAway();
  inbox.answers.push(answer);
  await handOver();
  const back = await comeBack(server, ann);
  await back.do('nudge', { id: 'a', member: ben.id });
  await eventually(async () => {
    const { notices } = await server.rooms.services.store.load(ann.room.code, null);
    expect(notices[0].at - server.clock.now()).toBeGreaterThan(HOUR);
  });
  await server.close(back);
  await server.pass(2 * HOUR - MINUTE);
  expect(inbox.requests).toHaveLength(1);
  await server.pass(MINUTE);
  expect(bodiesIn(inbox)).toEqual([YOUR_TURN, 'Ann nudged you. It’s your turn.']);
});

test('a failing service is tried six times, ever less often, and the other device is told once', async () => {
  const { server, inbox, handOver } = await benIsAway();
  const laptop = await server.push.reach(await paired(inbox.device));
  inbox.answers.push([500], 'cut', [429], [503, { 'Retry-After': 'soon' }], [502], [500]);
  await handOver();
  const counts = [];
  for (const minutes of [1, 1, 3, 16, 64, 256, 1024, 5000]) {
    await server.pass(minutes * MINUTE);
    counts.push(inbox.requests.length);
  }
  expect([counts, laptop.requests.length]).toEqual([[2, 2, 3, 4, 5, 6, 6, 6], 1]);
});

test('a service that hangs delays no move, and is given up on', async () => {
  const { server, ann, inbox, arrived } = await benIsAway();
  inbox.answers.push('hang');
  await ann.play('end');
  await arrived(1);
  await ann.do('chat', { id: 'a', text: 'Over to you' });
  await server.close(ann);
  await server.pass(10 * SECOND);
  await server.pass(MINUTE);
  expect(bodiesIn(inbox)).toEqual([YOUR_TURN, YOUR_TURN]);
});

test('a device that unsubscribes or is signed out is told no more', async () => {
  const { server, inbox, handOver } = await benIsAway();
  const [laptop, tablet] = [await paired(inbox.device), await paired(inbox.device)];
  const silenced = [await server.push.reach(laptop), await server.push.reach(tablet)];
  await laptop.do('unsubscribe');
  await laptop.do('signOut', { device: await tablet.id() });
  await handOver();
  expect(silenced.flatMap(bodiesIn)).toEqual([]);
});

test('a subscription is checked, and PUSH=off silences those that were made', async () => {
  const { server, ann, inbox } = await benIsAway();
  const { device, subscription } = inbox;
  const subscribe = (changes) => device.call('subscribe', { ...subscription, ...changes });
  const withKeys = (changes) => subscribe({ keys: { ...subscription.keys, ...changes } });
  expect(await subscribe({ endpoint: `http://127.0.0.1:${server.push.port}/wp/0` })).toBe(
    'unknown-push-service',
  );
  expect(await withKeys({ auth: 'short' })).toBe('bad-request');
  expect(await withKeys({ p256dh: `B${'A'.repeat(86)}` })).toBe('bad-request');
  await server.stop();

  const off = await slowServer({
    dataDir: server.dataDir,
    service: server.push,
    env: { PUSH: 'Off' },
  });
  const newcomer = await personAt(off.url, 'Cleo');
  expect(await newcomer.do('pushKey')).toEqual({ key: null, isSubscribed: false });
  expect(await newcomer.call('subscribe', subscription)).toBe('push-off');
  const back = await comeBack(off, ann);
  await back.play('end');
  await off.close(back);
  await off.pass(DAY);
  expect(inbox.requests).toEqual([]);
});
