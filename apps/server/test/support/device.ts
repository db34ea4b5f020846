import { randomUUID } from 'node:crypto';
import { DEVICE_HEADER, PAGE_HEADER, PROTOCOL_VERSION } from '@kings-corner/protocol';
import { PERSON_ANSWERS, personRefusalSchema } from '@kings-corner/protocol/person';
import { expect } from 'vitest';
import { connect } from './client.ts';

/** A browser, with its cookie and the token in its storage. */
export class Device {
  cookie = '';
  token = randomUUID();

  constructor(
    public url,
    readonly headers = {},
  ) {}

  get credentials() {
    return { Cookie: this.cookie, [DEVICE_HEADER]: this.token };
  }

  async post(call, request = {}, headers = {}) {
    const response = await fetch(`${this.url}/api/person/${call}`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        [PAGE_HEADER]: `${this.url}/`,
        Origin: this.url,
        ...this.credentials,
        ...this.headers,
        ...headers,
      },
      body: typeof request === 'string' ? request : JSON.stringify(request),
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return response;
  }

  /** Gives the answer, which must be just what the protocol says, or the refusal's code. */
  async call(call, request = {}) {
    const response = await this.post(call, request);
    const json = await response.json();
    if (response.ok) {
      expect(PERSON_ANSWERS[call].parse(json)).toEqual(json);
      return json;
    }
    return personRefusalSchema.parse(json).code;
  }

  /** Makes a call that must be accepted. */
  async do(call, request = {}) {
    const answer = await this.call(call, request);
    expect(answer, call).toBeTypeOf('object');
    return answer;
  }

  async person() {
    return (await this.do('get')).person;
  }

  async id() {
    return (await this.person()).devices.find(({ isThis }) => isThis).id;
  }

  /** Hands in a client's secret, as a browser that an earlier release left it with does. */
  adopt(client, isOwn = true) {
    return this.call('handIn', {
      seats: [{ code: client.room.code, secret: client.secret, isOwn }],
    });
  }

  /** A new tab's socket. */
  connect(options = {}) {
    return connect(this.url, null, {
      auth: { protocol: PROTOCOL_VERSION, device: this.token },
      extraHeaders: { Cookie: this.cookie, Origin: this.url },
      ...options,
    });
  }

  async open(code, fields = {}) {
    const tab = await this.connect();
    expect(await tab.open(code, fields)).toMatchObject({ ok: true });
    return tab;
  }

  async join(code, name, fields = {}) {
    const tab = await this.open(code, fields);
    await tab.do('join', { name });
    return tab;
  }

  async create(name) {
    const tab = await this.connect();
    await tab.do('create', { name });
    return tab;
  }
}

/** A new person's device, which has adopted these clients' members. */
export async function personAt(url, name, ...clients) {
  const device = new Device(url);
  await device.do('save', { name });
  await device.do('get');
  for (const client of clients) expect(await device.adopt(client)).toEqual({});
  return device;
}

/** Makes `added` a device of the same person as `old`. */
export async function paired(old, added = new Device(old.url)) {
  const { code } = await old.do('offerCode');
  await added.do('enterCode', { code, merge: true });
  expect(await old.do('answerCode', { code, agree: true })).toMatchObject({ state: 'agreed' });
  await added.do('get');
  return added;
}

export function wasClosed({ received }) {
  return received.some(({ closed }) => closed);
}

/** A day's deal as a page hands it in: a win, unless `finish` says otherwise. */
export function playedDay(finish = {}, utcOffset = 0) {
  const best = { attempt: 1, won: true, cardsLeft: 0, rivalCards: 4, ...finish };
  return { attempts: best.attempt, best, utcOffset };
}

/** A game against the computer, as a page hands it in. A higher `day` is later. */
export function soloGame(day, won = true) {
  const player = { face: null, rounds: 2 };
  const players = [
    { ...player, id: 'm1', name: 'Me', bot: null, team: 0, won, cardsLeft: won ? 0 : 6 },
    { ...player, id: 'b2', name: 'Duke', bot: 'hard', team: 1, won: !won, cardsLeft: 3 },
  ];
  const teams = players.map(({ name, won }) => ({ names: [name], total: 0, won }));
  const endedAt = new Date(Date.UTC(2029, 0, day)).toISOString();
  const result = { number: 1, endedAt, scoring: 'points', teams, ending: 'rounds', players };
  return { id: `game-${day}`, result, you: 'm1' };
}

export async function tablesOf(device) {
  return (await device.do('tables')).tables;
}

export function deeds({ room }) {
  return room.announcements.map(({ deed }) => deed);
}

export async function linkOf(client) {
  return (await client.send('seatLink')).secret;
}
