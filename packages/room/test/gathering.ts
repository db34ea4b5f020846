// A room with people in it, and the means to pass time, for tests that tell a story.
import { setImmediate as tick } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { amended, dueAt, Rooms, Uptime, withoutPerson } from '../src/index.ts';
import { memoryServices } from './services.ts';
import { Tab } from './tab.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const LINGER = 4 * SECOND;
const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana', 'Ivo', 'Jun'];

export const seatNames = ({ room }) => room.seats.map(({ name }) => name);
export const texts = ({ state }) => state.chat.map(({ text }) => text);
export const deeds = ({ room }) => room.announcements.map(({ by, deed }) => `${by?.name} ${deed}`);

class Gathering {
  tabs = [];
  devicesMade = 0;
  /** Each as "name: kind". */
  notices = [];
  answerNotice = async () => null;
  services = {
    ...memoryServices(),
    notify: (room, key, { kind }) => {
      this.notices.push(`${room.members.find((member) => member.key === key).name}: ${kind}`);
      return this.answerNotice();
    },
  };
  rooms = new Rooms(this.services);
  code = null;

  get results() {
    return this.services.store.entries.flatMap(({ result }) => result ?? []);
  }

  saved() {
    return this.services.store.load(this.code, null);
  }

  /** Waits until the room has done all that is due. */
  async settle() {
    let version = 0;
    do {
      version = this.services.store.versionOf(this.code);
      for (let turns = 0; turns < 4; turns += 1) await tick();
    } while (version !== this.services.store.versionOf(this.code));
    expect(this.services.errors).toEqual([]);
  }

  /** Lets time pass, and then looks at the room if its index entry says so, as a server would. */
  async wait(ms) {
    await this.settle();
    this.services.clock.advance(ms);
    const at = dueAt(await this.saved());
    if (at !== null && at <= this.services.clock.now()) await this.rooms.runDue(this.code);
    await this.settle();
  }

  keyOf({ secret }) {
    return this.services.keyFor(this.code, secret);
  }

  /** Changes the room from outside, as a command does. */
  async amend(change) {
    const { store, clock } = this.services;
    const before = await this.saved();
    const { room, entries } = amended(before, change(before, clock.now()));
    expect(await store.save(room, entries)).toBe('saved');
    store.announce();
    await this.settle();
  }

  /** Starts from a room that was stored earlier. */
  async restore({ room, entries }) {
    const { store, clock } = this.services;
    this.code = room.code;
    clock.advance(room.usedAt - clock.now());
    await store.save({ ...room, version: 1, setupVersion: 1 }, entries);
    return this;
  }

  async forget(tab) {
    const key = this.keyOf(tab);
    const row = await this.services.store.readFormer(this.code, key);
    await this.amend((room, now) => withoutPerson(room, key, row, now));
  }

  device(secret = `the-secret-of-device-${this.devicesMade}-is-long`) {
    this.devicesMade += 1;
    const tab = new Tab(this.rooms, secret);
    this.tabs.push(tab);
    return tab;
  }

  async open(tab = this.device()) {
    tab.rooms = this.rooms;
    await tab.do('open', { code: this.code, secret: tab.secret });
    await this.settle();
    return tab;
  }

  async join(name) {
    const tab = await this.open();
    await tab.do('join', { name });
    return tab;
  }

  async leave(...tabs) {
    for (const tab of tabs) tab.close();
    await this.wait(LINGER);
  }

  /** Stops the server, and starts it again this much later. */
  async restart(downMs = 0) {
    for (const tab of this.tabs) tab.close();
    await this.rooms.close();
    const { clock } = this.services;
    clock.advance(downMs);
    this.rooms = new Rooms({ ...this.services, uptime: new Uptime(clock) });
  }

  onTurn() {
    return this.tabs.find(({ isOnTurn }) => isOnTurn);
  }

  /** Everyone plays as Normal would. */
  async playRound() {
    const watcher = this.tabs.find(({ state }) => state);
    while (!watcher.room.game.result) await (this.onTurn()?.move() ?? this.wait(SECOND));
  }

  async playGame(host) {
    await this.playRound();
    while (!host.room.game.winners) {
      await host.do('deal', { round: host.room.game.round });
      await this.playRound();
    }
  }

  /** A new device asks to be this member, and `judge` agrees. */
  async claim(member, judge, tab = this.device()) {
    await this.open(tab);
    await tab.do('claim', { member });
    await judge.do('answerClaim', { claim: judge.room.claim.id, agree: true });
    await this.wait(15 * SECOND);
    return tab;
  }
}

export function emptyGathering() {
  const room = new Gathering();
  onTestFinished(() => room.rooms.close());
  return room;
}

/** A lobby of people in seat order, the first of whom owns it. Hands are short, so rounds are too. */
export async function lobbyOf(people, { rules, ...settings } = {}) {
  const room = emptyGathering();
  const owner = room.device();
  await owner.do('create', { secret: owner.secret, name: NAMES[0] });
  room.code = owner.room.code;
  await owner.do('configure', {
    rules: { handSize: 3, target: 999, rounds: 3, ...rules },
    ...settings,
  });
  for (const name of NAMES.slice(1, people)) await room.join(name);
  return [room, ...room.tabs];
}

export async function gameOf(people, settings) {
  const [room, owner, ...others] = await lobbyOf(people, settings);
  await owner.do('start');
  return [room, owner, ...others];
}
