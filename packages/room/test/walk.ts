// A seeded walk over every intent and connection event, which checks the room after each step.
import { setImmediate as tick } from 'node:timers/promises';
import { isOffered } from '@kings-corner/protocol';
import { pick, range, seededRandom } from '@kings-corner/rules';
import { expect } from 'vitest';
import { quietMoment } from '../src/decision.ts';
import { dueAt, Rooms } from '../src/index.ts';
import { memoryServices } from './services.ts';
import { Tab } from './tab.ts';
import { CHECKS } from './walk-checks.ts';
import { INTENTS, likelyIntents } from './walk-intents.ts';
import { POWER_CHECKS } from './walk-powers.ts';

const SECOND = 1000;
const WAITS = [1, 2, 20, 20, 70, 70, 400, 4 * 3600, 8 * 86_400].map((seconds) => seconds * SECOND);

/** Who is here and since when, as the room itself knows it. */
function contextOf(rooms, { code }) {
  const { clock, random, keyFor, zones } = rooms.services;
  return (
    rooms.live.get(code)?.context() ?? { ...quietMoment(clock.now()), random, keyFor, ...zones }
  );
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
  const people = 3 + (seed % 4) * 2 + random(2);
  const secrets = range(people).map((person) => `secret-of-person-number-${person}`);
  const tabs = [...secrets, secrets[0]].map((secret) => new Tab(rooms, secret));
  const accepted = new Set();
  /** For each member, how many messages there were when they joined. */
  const heardBefore = new Map();
  let stranger = new Tab(rooms, 'the-secret-of-the-first-stranger');

  async function settle() {
    for (let before = null; before !== saved || isSaving; await tick()) {
      before = saved;
      await tick();
    }
  }

  /** Some are gone for a while, and a new device has taken their place by the time they return. */
  async function goAway(tab) {
    tab.close();
    if (random(2) === 0) return;
    await settle();
    services.clock.advance(5 * SECOND);
    const other =
      tabs.find(({ state }) => state && !state.room.you) ??
      new Tab(rooms, `the-secret-of-new-device-${random(3)}`);
    if (!tabs.includes(other)) tabs.push(other);
    await enter(other);
    if (other.state) await attempt(other, 'claim');
  }

  async function attempt(tab, name) {
    const answer = await tab.send(name, INTENTS[name](tab.state, random, services.clock.now()));
    expect(answer.code ?? '', `${name}: ${answer.detail}`).not.toMatch(/^bad-|^unavailable$/);
    if (answer.ok && !answer.code) accepted.add(name);
  }

  async function enter(tab) {
    const ticket = { code: saved.code, secret: tab.secret };
    const { code } = await tab.send('open', ticket);
    if (code === 'locked') await tab.send('knock', { ...ticket, name: 'Kit' });
  }

  /** Has the link, and sends anything. One whom the family takes in is replaced by another. */
  async function intrude() {
    const { you, people: members } = stranger.state?.room ?? {};
    if (members?.some(({ id, rank }) => id === you && rank === 'regular')) {
      stranger.close();
      stranger = new Tab(rooms, `the-secret-of-stranger-${saved.version}`);
    }
    if (!stranger.state) return enter(stranger);
    await attempt(stranger, !you && random(2) === 0 ? 'join' : pick(Object.keys(INTENTS), random));
  }

  /** Some intents have few chances, and the walk must not leave those to luck. */
  function untried() {
    const open = (state) => [
      ...likelyIntents(state),
      ...(isOffered(state.room, 'pause') ? ['pause'] : []),
    ];
    return tabs
      .filter(({ state }) => state)
      .flatMap((tab) => open(tab.state).map((name) => [tab, name]))
      .filter(([, name]) => !accepted.has(name));
  }

  async function step() {
    if (random(8) === 0) return intrude();
    if (saved.claim?.agreed && random(3) === 0) return services.clock.advance(15 * SECOND);
    const displaced = tabs.find(({ key }) => saved.displacements.some((was) => was.key === key));
    if (displaced && random(20) === 0) {
      return displaced.state
        ? attempt(displaced, pick(likelyIntents(displaced.state), random))
        : enter(displaced);
    }
    const chances = untried();
    if (chances.length > 0 && random(6) === 0) return attempt(...pick(chances, random));
    const dice = random(100);
    const onTurn = tabs.find(({ isOnTurn }) => isOnTurn);
    const host = tabs.find(({ state }) => state?.room.you && state.room.you === state.room.host);
    const judge = tabs.find(({ state }) => state?.room.claim?.mayAnswer);
    if (judge && dice < 15) return attempt(judge, 'answerClaim');
    const tab = (dice < 40 && onTurn) || (dice < 55 && host) || pick(tabs, random);
    if (dice >= 94) {
      services.clock.advance(pick(WAITS, random));
      const isDue = (dueAt(saved) ?? Number.POSITIVE_INFINITY) <= services.clock.now();
      return isDue && rooms.runDue(saved.code);
    }
    if (dice >= 88) return goAway(tab);
    if (!tab.state) return random(2) === 0 && enter(tab);
    await attempt(
      tab,
      pick(random(3) > 0 ? likelyIntents(tab.state) : Object.keys(INTENTS), random),
    );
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
      tabs: [...tabs, stranger],
      heardBefore,
      context: contextOf(rooms, saved),
      services,
      store: inner,
      random,
    };
    for (const [name, check] of Object.entries({ ...CHECKS, ...POWER_CHECKS })) {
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
