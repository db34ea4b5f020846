import { Rooms } from '@kings-corner/room';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, slowServer } from './slow/stage.ts';
import { fakeClock } from './support/clock.ts';
import { personAt } from './support/device.ts';
import { bodiesIn } from './support/push-service.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  eventually,
  everyoneLeaves,
  lobbyOf,
  member,
  settled,
  visitor,
} from './support/table.ts';

// The clock starts on Tuesday 1 January 2030, at midnight UTC.
const FRIDAY = { wallTime: '2030-01-04T19:30', zone: 'Europe/Paris' };
const AT = '2030-01-04T18:30:00.000Z';
const NEXT_WEEK = '2030-01-11T18:30:00.000Z';
const SOON = 'The game starts in about 60 minutes.';

const until = ({ clock }, time) => Date.parse(time) - clock.now();

function fetchCalendar({ url }, { room, secret }, query = '') {
  const headers = { Authorization: `Bearer ${secret}` };
  return fetch(`${url}/api/tables/${room.code}/calendar.ics${query}`, { headers });
}

/** The event as another library reads it, with its first few starts. */
async function eventOf(server, client, query = '') {
  const text = await (await fetchCalendar(server, client, query)).text();
  const events = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  expect(events).toHaveLength(1);
  const event = new ICAL.Event(events[0]);
  const times = event.iterator();
  const starts = [1, 2, 3].flatMap(() => times.next()?.toJSDate().toISOString() ?? []);
  const { uid, sequence, summary } = event;
  return {
    text,
    uid,
    sequence,
    summary,
    starts,
    status: events[0].getFirstPropertyValue('status'),
  };
}

test.each([
  ['keeps its hour', '03-03T19:00', 'America/New_York', '03-04T00:00 03-10T23:00 03-17T23:00'],
  ['is skipped', '03-03T02:30', 'America/New_York', '03-03T07:30 03-10T07:30 03-17T06:30'],
  ['is skipped at first', '03-31T02:30', 'Europe/Paris', '03-31T01:30 04-07T00:30'],
  ['is repeated', '10-20T02:30', 'Europe/Paris', '10-20T00:30 10-27T00:30 11-03T01:30'],
  ['shifts by half an hour', '04-01T19:00', 'Australia/Lord_Howe', '04-01T08:00 04-08T08:30'],
])('a weekly time that %s', async (_what, time, zone, starts) => {
  const clock = fakeClock(Date.parse(`2030-${time}Z`) - 2 * DAY);
  const server = await testServer({ clock });
  const [ann] = await lobbyOf(server.url, 1);
  await ann.do('schedule', { wallTime: `2030-${time}`, zone, weekly: true });
  for (const start of starts.split(' ')) {
    const at = `2030-${start}:00.000Z`;
    await eventually(() => expect(ann.room.gameNight.at).toBe(at));
    await ann.sync();
    clock.advance(until(server, at) + 2 * HOUR);
  }
});

test('only a host sets a time, and only one that can come', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  await ben.refused('not-host', 'schedule', FRIDAY);
  for (const wallTime of [
    '2029-12-31T19:30',
    '2030-02-30T19:30',
    '2030-01-04T25:00',
    '2031-06-01T19:30',
  ]) {
    await ann.refused('no-such-time', 'schedule', { ...FRIDAY, wallTime });
  }
  await ann.refused('no-such-time', 'schedule', { ...FRIDAY, zone: 'Europe/Atlantis' });
  await ann.refused('bad-intent', 'schedule', { ...FRIDAY, zone: '+05:00' });
  await ann.do('schedule', FRIDAY);
  expect(await ann.send('schedule', FRIDAY)).toEqual({ ok: true, code: 'repeat' });
  await ben.refused('not-host', 'callOff', { at: AT });
});

test('answers belong to one occurrence, and go with it or with their member', async () => {
  const server = await testServer();
  const [ann, ben, cleo] = await lobbyOf(server.url, 3);
  await ann.do('schedule', FRIDAY);
  for (const one of [ann, ben, cleo]) await one.do('rsvp', { at: AT, coming: true });
  await ben.do('rsvp', { at: AT, coming: false });
  await ann.do('remove', { member: cleo.id });
  await member(server.url, ann.room.code, 'Cleo');
  await ann.do('schedule', { ...FRIDAY, weekly: true });
  expect(ann.room.gameNight.answers).toEqual([
    { member: ann.id, name: 'Ann', coming: true },
    { member: ben.id, name: 'Ben', coming: false },
  ]);

  server.clock.advance(until(server, AT) + 2 * HOUR);
  await ben.until(({ room }) => room.gameNight.at === NEXT_WEEK);
  expect(ben.room.gameNight.answers).toEqual([]);
  await ben.refused('time-changed', 'rsvp', { at: AT, coming: true });
  await ben.do('rsvp', { at: NEXT_WEEK, coming: true });
  await ann.do('schedule', { ...FRIDAY, wallTime: '2030-01-12T19:30' });
  expect(ann.room.gameNight.answers).toEqual([]);
  await ann.refused('time-changed', 'callOff', { at: NEXT_WEEK });
  server.clock.advance(9 * DAY);
  await ben.until(({ room }) => room.gameNight === null);
});

test('a week that is called off is followed by the next, whatever the clock did', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  await ann.do('schedule', { ...FRIDAY, weekly: true });
  await ann.do('callOff', { at: AT });
  await ann.sync();
  server.clock.advance(4 * DAY);
  await ann.until(({ room }) => room.gameNight.at === NEXT_WEEK && !room.gameNight.isOff);
  await ann.sync();
  server.clock.advance(400 * DAY);
  await ann.until(({ room }) => room.gameNight.at.startsWith('2031'));
  server.clock.jump(-400 * DAY);
  await ann.sync();
  await ann.until(({ room }) => room.gameNight.at === NEXT_WEEK);
});

test('a visitor, and someone who has left, cannot learn the time', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  const device = await personAt(server.url, 'Ben', ben);
  const stranger = await visitor(server.url, ann.room.code);
  expect((await fetchCalendar(server, ann)).status).toBe(404);
  expect((await fetchCalendar(server, stranger)).status).toBe(403);
  await ann.do('schedule', FRIDAY);
  await settled([ann, stranger]);
  await stranger.refused('not-a-member', 'rsvp', { at: AT, coming: true });
  expect(JSON.stringify(stranger.received)).not.toContain('2030-01-04');
  expect((await fetchCalendar(server, stranger)).status).toBe(403);

  const answer = { code: ann.room.code, member: ben.id, at: AT, coming: true };
  await ben.do('remove', { member: ben.id });
  expect((await device.do('tables')).tables[0].gameNight).toBeUndefined();
  expect(await device.call('rsvp', answer)).toBe('not-a-member');
  expect((await fetchCalendar(server, ben)).status).toBe(403);
});

test('a person answers from the home page, for their own member, and it is their data', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  const device = await personAt(server.url, 'Ben', ben);
  await ann.do('schedule', FRIDAY);
  const answer = { code: ann.room.code, member: ben.id, at: AT, coming: true };
  expect(await device.call('rsvp', { ...answer, member: ann.id })).toBe('not-a-member');
  expect(await device.call('rsvp', { ...answer, at: NEXT_WEEK })).toBe('time-changed');
  await device.do('rsvp', answer);
  await ann.until(({ room }) => room.gameNight.answers.length === 1);
  expect((await device.do('tables')).tables[0].gameNight).toEqual(ann.room.gameNight);
  expect((await device.do('export')).tables[0].rsvp).toEqual({ at: AT, coming: true });
  await device.do('forget');
  const stored = await server.store.rooms.load(ann.room.code, null);
  expect(stored.gameNight.answers).toEqual([]);
});

test('the calendar file is one event, which later files update', async () => {
  const server = await testServer();
  const name = 'A;B,C\\n END:VEVENT 王';
  const [ann] = await lobbyOf(server.url, 1, { name, call: 'https://call.example/secret' });
  await ann.do('schedule', { ...FRIDAY, zone: 'asia/calcutta', weekly: true });
  const response = await fetchCalendar(server, ann);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const first = await eventOf(server, ann);
  expect(first.summary).toBe(`Kings Corner: ${name}`);
  expect(first.starts[0]).toBe('2030-01-04T14:00:00.000Z');
  const unfolded = first.text.replaceAll('\r\n ', '');
  expect(unfolded).toContain(`${server.url}/t/${ann.room.code}\r\n`);
  expect(unfolded).not.toMatch(new RegExp(`call.example|${ann.secret}`));
  expect((await eventOf(server, ann, '?lang=zh')).summary).toBe(`Kings Corner：${name}`);

  let last = first;
  async function updated(intent, fields) {
    await ann.do(intent, fields);
    const event = await eventOf(server, ann);
    expect(event.uid).toBe(first.uid);
    expect(event.sequence).toBeGreaterThan(last.sequence);
    last = event;
    return event.starts.map((start) => start.slice(5, 16)).join(' ');
  }
  const weekly = (wallTime) => ({ ...FRIDAY, wallTime, weekly: true });
  expect(await updated('schedule', weekly('2030-03-31T02:30'))).toContain('04-07T00:30');
  expect(last.starts[0]).toMatch(/^2030-03-31/);
  expect(await updated('schedule', weekly('2030-03-22T19:30'))).toBe(
    '03-22T18:30 03-29T18:30 04-05T17:30',
  );
  const { at } = ann.room.gameNight;
  expect(await updated('callOff', { at })).toBe('03-29T18:30 04-05T17:30 04-12T17:30');
  expect(await updated('callOff', { at, forGood: true })).toBe('03-22T18:30');
  expect(last.status).toBe('CANCELLED');
});

test('one reminder goes to all but those who said no, from a closed table, across restarts', async () => {
  const first = await slowServer();
  const clients = await lobbyOf(first.url, 3);
  const [ann, , cleo] = clients;
  const inboxes = [];
  for (const client of clients) inboxes.push(await first.reach(client, 'Someone'));
  const at = '2030-03-01T18:30:00.000Z';
  await ann.do('schedule', { ...FRIDAY, wallTime: '2030-03-01T19:30', weekly: true });
  await ann.do('rsvp', { at, coming: true });
  await cleo.do('rsvp', { at, coming: false });
  await everyoneLeaves(first, clients);
  // It is weeks off, and must not be taken for the time of a wrong clock and woken each minute.
  expect(await first.store.takeDue(first.clock.now(), 1, 0)).toEqual([]);

  async function restarted(server) {
    await server.stop();
    return slowServer({ dataDir: first.dataDir, clock: first.clock, service: first.push });
  }
  const second = await restarted(first);
  await second.pass(until(second, at) - HOUR - MINUTE);
  expect(inboxes.map(bodiesIn)).toEqual([[], [], []]);
  // Another process comes to the table at the same moment.
  const other = new Rooms(second.rooms.services);
  await Promise.all([second.pass(MINUTE), other.runDue(ann.room.code)]);
  await eventually(() => expect(other.size).toBe(0));
  expect(inboxes.map(bodiesIn)).toEqual([[SOON], [SOON], []]);
  expect(inboxes[0].requests[0].headers.ttl).toBe('3600');

  const third = await restarted(second);
  await third.pass(30 * MINUTE);
  await third.pass(7 * DAY - 30 * MINUTE);
  expect(inboxes.map(bodiesIn)).toEqual([[SOON, SOON], [SOON, SOON], [SOON]]);
  // A reminder that fell due while the server was down is not sent after the start.
  await third.pass(7 * DAY + HOUR);
  expect(bodiesIn(inboxes[2])).toEqual([SOON]);
  expect((await comeBack(third, ann)).room.gameNight.at).toBe('2030-03-15T18:30:00.000Z');
});

test('a reminder outlives a slow game’s own notices, and a push service’s bad minute', async () => {
  const server = await slowServer();
  const [ann, ben] = await dealtGame(server, 2, { slow: true });
  const inbox = await server.reach(ben, 'Ben');
  inbox.answers.push([503]);
  await ann.do('schedule', { wallTime: '2030-01-01T01:00', zone: 'UTC' });
  await eventually(() => expect(inbox.requests).toHaveLength(1));
  await ann.play('8H>N end');
  await everyoneLeaves(server, [ann, ben]);
  await server.pass(2 * MINUTE);
  expect(bodiesIn(inbox).slice(1).sort()).toEqual([
    'It’s your turn.',
    'The game starts in about 58 minutes.',
  ]);
});

test('whoever counted on a time hears that it is moved or off, and no reminder of it', async () => {
  const server = await slowServer();
  const clients = await lobbyOf(server.url, 3);
  const [ann, ben, cleo] = clients;
  const [bens, cleos] = [await server.reach(ben, 'Ben'), await server.reach(cleo, 'Cleo')];
  await ann.do('schedule', FRIDAY);
  await ben.do('rsvp', { at: AT, coming: true });
  await ann.do('schedule', { ...FRIDAY, wallTime: '2030-01-11T19:30' });
  await eventually(() => expect(bens.requests).toHaveLength(1));
  await ben.do('rsvp', { at: NEXT_WEEK, coming: true });
  await ann.do('callOff', { at: NEXT_WEEK });
  await eventually(() => expect(bens.requests).toHaveLength(2));
  await everyoneLeaves(server, clients);
  for (const at of [AT, NEXT_WEEK]) await server.pass(until(server, at) - HOUR);
  expect(bodiesIn(bens)).toEqual([
    'The next game has a new time. Can you come?',
    'The next game is called off.',
  ]);
  expect(bodiesIn(cleos)).toEqual([]);
});
