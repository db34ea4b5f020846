// What the door, the lobby and the table say will happen, against what then does.
import { isOffered, isUnderWay } from '@kings-corner/protocol';
import { pick, range, seededRandom } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { DAY, deeds, gameOf, lobbyOf, seatNames } from './gathering.ts';

const idsOf = (people) => people.map(({ id }) => id);
const colorsOf = ({ seats, game }) =>
  Object.fromEntries(seats.map(({ name }, seat) => [name, game.colors?.[seat] ?? seat]));

test('the host is told once that whoever is due a seat is away', async () => {
  const [room, ann, ...others] = await gameOf(10, { rules: { rounds: 1 } });
  const [ivo, jun] = others.slice(-2);
  const id = ivo.id;
  await room.playRound();
  await room.leave(ivo);
  expect(ann.room.next).toMatchObject({
    passedOver: [id],
    seats: expect.arrayContaining([jun.id]),
  });
  await ann.do('start');
  await room.playRound();
  expect(ann.room.next.passedOver).toEqual([]);
  await room.open(ivo);
  expect(ann.room.next.seats).toContain(id);
  await room.leave(ivo);
  expect(ann.room.next.passedOver).toEqual([id]);
});

test('last week’s players are not asked after', async () => {
  const [room, ann] = await gameOf(3, { rules: { rounds: 1 } });
  await room.playRound();
  await room.restart(7 * DAY);
  await room.open(ann);
  expect(ann.room.next).toEqual({ seats: [ann.id], sittingOut: [], passedOver: [] });
});

test('someone who was dealt in has their seat, though their phone is locked at the deal', async () => {
  const [room, ann] = await gameOf(2);
  const cleo = await room.join('Cleo');
  await ann.do('dealIn', { member: cleo.id });
  await room.playRound();
  await room.leave(cleo);
  await ann.do('deal', { round: 1 });
  expect(seatNames(ann)).toEqual(['Ann', 'Ben', 'Cleo']);
});

test('the last round ends the promise of a next one', async () => {
  const [room, ann] = await gameOf(2);
  const cleo = await room.join('Cleo');
  await ann.do('dealIn', { member: cleo.id });
  await ann.do('lastRound');
  expect(ann.person('Cleo')).toMatchObject({ dealtIn: false, waiting: true });
  await ann.refused('no-next-round', 'dealIn', { member: cleo.id });
  expect((await room.open()).room.onJoining).toBe('line');
});

test('a computer’s seat that is promised goes to nobody else', async () => {
  const [room, ann] = await lobbyOf(3, { teams: 2 });
  await ann.do('bot', { level: 'easy' });
  await ann.do('start');
  const bot = ann.room.seats.find((seat) => seat.bot).id;
  const [dev, eve] = [await room.join('Dev'), await room.join('Eve')];
  await eve.do('sit', { bot });
  await ann.do('dealIn', { member: dev.id });
  expect(ann.person('Eve').wantsSeat).toBeNull();
  await eve.refused('table-full', 'sit', { bot });
  await dev.do('sit', { bot });
});

test('all are told of a seat that is given up, and keep their colors', async () => {
  const [room, ann, ben] = await gameOf(3);
  await ann.do('dealIn', { member: (await room.join('Dev')).id });
  await room.playRound();
  await ben.do('unseat', { player: ben.id });
  expect(deeds(ann).at(-1)).toBe('Ben giveUpSeat');
  await ann.do('deal', { round: 1 });
  expect(colorsOf(ann.room)).toEqual({ Ann: 0, Cleo: 2, Dev: 3 });
});

/** Each step reads what the room says, does the thing, and compares. It gives what was promised. */
const STEPS = {
  async join({ room, ann }) {
    if (room.tabs.length > 11) return;
    const tab = await room.open();
    const { onJoining } = tab.room;
    await tab.do('join', { name: `Guest ${room.tabs.length}` });
    await room.settle();
    const isNext = ann.room.next?.seats.includes(tab.id);
    const mayDealIn = isOffered(ann.room, 'dealIn', { member: tab.id });
    expect(onJoining).toBe(isNext ? 'nextGame' : mayDealIn ? 'nextRound' : 'line');
    return `door: ${onJoining}`;
  },

  async comeOrGo({ room, other }) {
    await (other.state ? room.leave(other) : room.open(other));
  },

  async seek({ ann, other, random }) {
    const seat = pick(ann.room.seats, random);
    const bot = seat.bot ? seat.id : undefined;
    if (other.state && isOffered(other.room, 'sit', { bot })) await other.send('sit', { bot });
  },

  async agree({ ann }) {
    for (const { id: member } of ann.room.people) {
      if (isOffered(ann.room, 'answerSeat', { member })) {
        await ann.send('answerSeat', { member, agree: true });
      } else if (isOffered(ann.room, 'dealIn', { member })) {
        await ann.do('dealIn', { member });
      }
    }
  },

  async getUp({ room, ann, other }) {
    const player =
      other.state && isUnderWay(ann.room) && ann.room.seats.find(({ id }) => id === other.id);
    if (!player) return;
    const seat = ann.room.seats.indexOf(player);
    await other.do('unseat', { player: player.id });
    await room.settle();
    expect(ann.room.seats[seat].left).toBe(player.closable);
    expect(ann.room.announcements.at(-1)).toMatchObject({ deed: 'giveUpSeat' });
    return `closes: ${player.closable}`;
  },

  async moveOn({ room, ann, random }) {
    const { next, game, people, seats } = ann.room;
    if (next) {
      if (!(await ann.send('start', {})).ok) return void (await ann.send('bot', { level: 'easy' }));
      expect(idsOf(ann.room.seats)).toEqual(next.seats);
      const waiting = idsOf(ann.room.people.filter((one) => one.waiting));
      expect(waiting).toEqual(expect.arrayContaining(next.passedOver));
      return `passed over: ${next.passedOver.length > 0}`;
    }
    if (!game.result) {
      if (random(5) === 0) await ann.send('lastRound', {});
      for (const tab of room.tabs.filter(({ state }) => !state)) await room.open(tab);
      return room.playRound();
    }
    const staying = seats.filter(({ left, bot }) => !left && !bot);
    const newcomers = people.filter(({ dealtIn }) => dealtIn);
    const colors = colorsOf(ann.room);
    await ann.do('deal', { round: game.round });
    const seated = idsOf(ann.room.seats.filter(({ bot }) => !bot));
    expect(seated.sort()).toEqual(idsOf([...staying, ...newcomers]).sort());
    const now = colorsOf(ann.room);
    for (const { name } of staying) expect(now[name]).toBe(colors[name]);
    expect(new Set(Object.values(now)).size).toBe(ann.room.seats.length);
    return `dealt in: ${newcomers.length > 0}`;
  },
};

test('whatever is promised happens, through any order of comings and goings', {
  timeout: 0,
}, async () => {
  const steps = [...Object.values(STEPS), STEPS.moveOn];
  const kept = new Set();
  for (const seed of range(6)) {
    const random = seededRandom(seed);
    const teams = seed % 3 === 2 ? 2 : 0;
    const [room, ann] = await lobbyOf(2, { teams, rules: { handSize: 3, rounds: 2 + (seed % 2) } });
    for (const _ of range(seed + 1)) await ann.do('bot', { level: 'easy' });
    for (const _ of range(70)) {
      kept.add(
        await pick(steps, random)({ room, ann, random, other: pick(room.tabs.slice(1), random) }),
      );
      await room.settle();
    }
  }
  expect([...kept].filter(Boolean).sort()).toEqual([
    'closes: false',
    'closes: true',
    'dealt in: false',
    'dealt in: true',
    'door: line',
    'door: nextGame',
    'door: nextRound',
    'passed over: false',
    'passed over: true',
  ]);
});
