// A seeded walk over every intent and connection event, which checks the room after each step.
import { setImmediate as tick } from 'node:timers/promises';
import { applySnapshot } from '@kings-corner/protocol';
import { pick, range, seededRandom } from '@kings-corner/rules';
import { expect } from 'vitest';
import { Rooms, Session } from '../src/index.ts';
import { memoryServices } from './services.ts';
import { CHECKS } from './walk-checks.ts';
import { INTENTS, likelyIntent } from './walk-intents.ts';

const SECOND = 1000;
const WAITS = [1, 1, 2, 5, 20, 70, 400, 4 * 3600, 8 * 86_400].map((seconds) => seconds * SECOND);

/** One tab. Several may share a secret. */
class Tab {
  state = null;
  session = null;

  constructor(
    readonly rooms,
    readonly secret,
  ) {}

  send(name, intent) {
    const isEntry = ['open', 'create', 'knock'].includes(name);
    this.session ??= new Session(this.rooms, {
      snapshot: (snapshot) => this.take(snapshot),
      closed: () => {
        this.state = null;
      },
    });
    return new Promise((resolve) =>
      this.session.receive(name, intent, (answer) => {
        if (isEntry) this.state = null;
        if (answer.snapshot && (isEntry || this.state)) this.take(answer.snapshot);
        resolve(answer);
      }),
    );
  }

  close() {
    this.session?.end();
    this.session = null;
    this.state = null;
  }

  private take(snapshot) {
    this.state = applySnapshot(this.state, snapshot);
    expect(this.state, 'a snapshot follows on the one before').not.toBeNull();
  }
}

/** Who is here and since when, as the room itself knows it. */
function contextOf(rooms, { code }) {
  const { clock, random, nameAfter } = rooms.services;
  const empty = { now: clock.now(), random, nameAfter, attendance: new Map(), lastSeen: new Map() };
  return rooms.live.get(code)?.context() ?? empty;
}

/** Gives the names of the intents that were accepted. `store` replaces the one in memory. */
export async function walk({ seed, steps, store }) {
  const random = seededRandom(seed);
  const services = memoryServices({ seed });
  const inner = store ?? services.store;
  let saved = null;
  let isSaving = false;
  async function save(room, entries) {
    isSaving = true;
    const outcome = await inner.save(room, entries);
    isSaving = false;
    if (outcome === 'saved') saved = room;
    return outcome;
  }
  const rooms = new Rooms({ ...services, store: { ...inner, save } });
  const people = 3 + random(9);
  const secrets = range(people).map((person) => `secret-of-person-number-${person}`);
  const tabs = [...secrets, secrets[0]].map((secret) => new Tab(rooms, secret));
  const accepted = new Set();

  async function settle() {
    for (let before = null; before !== saved || isSaving; await tick()) {
      before = saved;
      await tick();
    }
  }

  async function enter(tab) {
    const ticket = { code: saved.code, secret: tab.secret };
    const { code } = await tab.send('open', ticket);
    if (code === 'locked') await tab.send('knock', { ...ticket, name: 'Kit' });
  }

  async function step() {
    const dice = random(100);
    const onTurn = tabs.find(({ state }) => {
      return state?.room.you && state.room.seats[state.play?.turn]?.id === state.room.you;
    });
    const host = tabs.find(({ state }) => state?.room.you && state.room.you === state.room.host);
    const tab = (dice < 40 && onTurn) || (dice < 55 && host) || pick(tabs, random);
    if (dice >= 92) return services.clock.advance(pick(WAITS, random));
    if (dice >= 88) return tab.close();
    if (!tab.state) return enter(tab);
    const likely = likelyIntent(tab.state);
    const name = likely && random(3) > 0 ? likely : pick(Object.keys(INTENTS), random);
    const answer = await tab.send(name, INTENTS[name](tab.state, random));
    expect(answer.code ?? '', `${name}: ${answer.detail}`).not.toMatch(/^bad-|^unavailable$/);
    if (answer.ok && !answer.code) accepted.add(name);
  }

  await tabs[0].send('create', { secret: tabs[0].secret, name: 'Ann', rules: { handSize: 3 } });
  for (const number of range(steps)) {
    const before = saved;
    await step();
    await settle();
    expect(services.errors).toEqual([]);
    const world = {
      room: saved,
      before,
      tabs,
      context: contextOf(rooms, saved),
      services,
      store: inner,
      random,
    };
    for (const [name, check] of Object.entries(CHECKS)) {
      await Promise.resolve()
        .then(() => check(world))
        .catch((cause) => {
          throw new Error(`Seed ${seed}, step ${number}: not so that ${name}`, { cause });
        });
    }
  }
  const owner = tabs.find(({ state }) => state?.room.you && state.room.you === state.room.owner);
  if (owner && (await owner.send('delete', {})).ok) {
    accepted.add('delete');
    expect(await inner.load(saved.code, null)).toBe('unknown-table');
    expect(tabs.filter(({ state }) => state)).toEqual([]);
  }
  await rooms.close();
  return accepted;
}
