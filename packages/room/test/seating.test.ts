import { wouldSeatClose } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { DAY, gameOf, lobbyOf, seatNames } from './gathering.ts';

/** The teams by name, in no particular order. */
function teamsOf({ room: { seats } }) {
  const teams = [...new Set(seats.map(({ team }) => team))];
  const namesIn = (team) => seats.filter((seat) => seat.team === team).map(({ name }) => name);
  return teams.map((team) => namesIn(team).sort().join('+')).sort();
}

test('a latecomer is dealt in on the worst total, and a leaver leaves no computer', async () => {
  const [room, ann, ben] = await gameOf(3);
  const dev = await room.join('Dev');
  await ben.refused('not-host', 'dealIn', { member: dev.id });
  await ann.refused('no-such-player', 'dealIn', { member: ben.id });
  await ann.do('dealIn', { member: dev.id });
  await room.playRound();
  const [first, , third] = ann.state.play.totals;
  await ben.do('unseat', { player: ben.id });
  expect([wouldSeatClose(ann.room, ann.id), ann.person('Dev').rank]).toEqual([false, 'regular']);
  await ann.do('deal', { round: 1 });

  const totals = [first, third, Math.max(first, third)];
  expect(seatNames(ann)).toEqual(['Ann', 'Cleo', 'Dev']);
  expect([dev.state.play.totals, dev.room.game.sheet]).toEqual([totals, [totals]]);
  await room.playGame(ann);
  expect(room.results[0].players.map(({ name }) => name)).toEqual(['Ann', 'Cleo', 'Dev']);
});

test.each([
  ['in a round', 3, {}, false],
  ['of two', 2, {}, true],
  ['with partners', 4, { teams: 2 }, true],
])('a computer takes a seat that cannot close: %s', async (_, people, settings, isBetween) => {
  const [room, ann, ben] = await gameOf(people, settings);
  if (isBetween) await room.playRound();
  expect(wouldSeatClose(ben.room, ben.id)).toBe(false);
  await ben.do('unseat', { player: ben.id });
  expect(ann.room.seats[1]).toMatchObject({ bot: 'normal', left: false });
});

test('with partners a latecomer can have only a computer’s seat', async () => {
  const [room, ann] = await lobbyOf(3, { teams: 2 });
  await ann.do('bot', { level: 'easy' });
  await ann.do('start');
  const [dev, eve] = [await room.join('Dev'), await room.join('Eve')];
  await ann.do('dealIn', { member: dev.id });
  await ann.refused('uneven-teams', 'dealIn', { member: eve.id });
  await room.playRound();
  await ann.do('deal', { round: 1 });
  expect(seatNames(ann)).toEqual(['Ann', 'Ben', 'Cleo', 'Dev']);
});

test('past eight people wait in line, and rotate in between games', async () => {
  const [room, ann, ...others] = await lobbyOf(10, { rules: { rounds: 1 } });
  expect(
    others.slice(-2).map((tab) => tab.room.people.find(({ id }) => id === tab.id).placeInLine),
  ).toEqual([1, 2]);
  const satOut = [];
  for (let game = 0; game < 5; game += 1) {
    const { seats, sittingOut } = ann.room.next;
    await ann.do('start', { seats });
    expect(ann.room.seats.map(({ id }) => id)).toEqual(seats);
    satOut.push(...sittingOut);
    await room.playGame(ann);
  }
  expect(satOut.sort()).toEqual(ann.room.people.map(({ id }) => id).sort());
});

test('a person comes before a computer, and the host can change who sits out', async () => {
  const [room, ann] = await lobbyOf(7);
  await ann.do('bot', { level: 'easy' });
  await room.join('Hana');
  const ivo = await room.join('Ivo');
  await ann.do('swap', { players: [ann.id, ivo.id] });
  expect(seatNames(ann)).toEqual(['Ivo', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana']);
  expect(ann.room.next.sittingOut).toEqual([ann.id]);
});

test('changing who sits out does not stop partners from changing each game', async () => {
  const [, ann, ben, ...others] = await lobbyOf(9, { teams: 4 });
  await ann.do('partners', { rotate: true });
  await ann.do('swap', { players: [ben.id, others.at(-1).id] });
  expect(ann.room).toMatchObject({ rotatePartners: true, next: { sittingOut: [ben.id] } });
});

test('a start is refused if the players are no longer those that were shown', async () => {
  const [room, ann] = await lobbyOf(2);
  const { seats } = ann.room.next;
  await room.join('Cleo');
  await ann.refused('line-up-changed', 'start', { seats });
});

test('partners last from week to week, and whoever comes back is seated', async () => {
  const [room, ann, ben, cleo, dev] = await lobbyOf(4, { teams: 2, rules: { rounds: 1 } });
  await ann.do('partners', {
    teams: [
      [ann.id, ben.id],
      [cleo.id, dev.id],
    ],
  });
  await ann.do('start');
  await room.playGame(ann);
  await room.restart(7 * DAY);
  for (const tab of [dev, ben, cleo, ann]) await room.open(tab);
  expect(teamsOf(ann)).toEqual(['Ann+Ben', 'Cleo+Dev']);
  await ann.do('start');
  expect(teamsOf(ann)).toEqual(['Ann+Ben', 'Cleo+Dev']);
});

test('nobody changes team because others are away or get up', async () => {
  const [room, ann, ben, cleo, dev] = await lobbyOf(6, { teams: 2 });
  await dev.do('unseat', { player: dev.id });
  expect(teamsOf(ann)).toEqual(['Ann+Cleo+Eve', 'Ben+Finn']);
  await dev.do('sit');
  await room.leave(ben, room.tabs[4]);
  await ann.do('start');
  expect(teamsOf(cleo)).toEqual(['Ann+Cleo', 'Dev+Finn']);
});

test.each([
  [4, 2, 3],
  [6, 3, 5],
  [8, 4, 7],
])(
  'with partners changing, %i in %i teams have all played together after %i games',
  async (people, teams, games) => {
    const [room, ann] = await lobbyOf(people, { teams, rules: { rounds: 1 } });
    await ann.do('partners', { rotate: true });
    const pairs = new Set();
    for (let game = 0; game < games; game += 1) {
      await ann.do('start');
      for (const pair of teamsOf(ann)) pairs.add(pair);
      await room.playGame(ann);
    }
    expect(pairs.size).toBe((people * (people - 1)) / 2);
  },
);
