import { PAGE_HEADER } from '@kings-corner/protocol';
import { PERSON_ANSWERS, personRefusalSchema } from '@kings-corner/protocol/person';
import { expect } from 'vitest';
import { visitor } from './table.ts';

/** A browser's calls about its person, with its one cookie. */
export class Device {
  cookie = '';

  constructor(
    public url,
    readonly headers = {},
  ) {}

  async post(call, request = {}, headers = {}) {
    const response = await fetch(`${this.url}/api/person/${call}`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        [PAGE_HEADER]: `${this.url}/`,
        Origin: this.url,
        Cookie: this.cookie,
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
    const hadCookie = /=./.test(this.cookie);
    const response = await this.post(call, request);
    const json = await response.json();
    if (response.ok) {
      expect(PERSON_ANSWERS[call].parse(json)).toEqual(json);
      return json;
    }
    const { code } = personRefusalSchema.parse(json);
    return code === 'no-cookie' && !hadCookie ? this.call(call, request) : code;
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

  adopt(client) {
    return this.call('adopt', { code: client.room.code, secret: client.secret });
  }

  /** Opens a table with this device's own secret. */
  async open(code) {
    const { you } = await this.do('secrets', { code });
    return visitor(this.url, code, you[0].secret);
  }
}

/** A new person's device, which has adopted these clients' members. */
export async function personAt(url, name, ...clients) {
  const device = new Device(url);
  await device.do('save', { name });
  for (const client of clients) expect(await device.adopt(client)).toEqual({});
  return device;
}

/** Makes `added` a device of the same person as `old`. */
export async function paired(old, added = new Device(old.url)) {
  const { code } = await old.do('offerCode');
  await added.do('enterCode', { code, merge: true });
  expect(await old.do('answerCode', { code, agree: true })).toMatchObject({ state: 'agreed' });
  return added;
}

export function wasClosed({ received }) {
  return received.some(({ closed }) => closed);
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
