import { expect, test } from 'vitest';
import { gameOf, lobbyOf, SECOND } from './gathering.ts';

const names = (players) => players.map(({ name }) => name);

/** Each seat takes this many turns, in which nothing is played. */
async function pass(room, turns) {
  for (let turn = 0; turn < turns * 2; turn += 1) await room.onTurn().move('end');
}

/** Long enough for one player to take more of a seat's turns than another can in a round. */
const MOST_TURNS = 20;

test.each([
  [1, MOST_TURNS, 'Ben'],
  [2, MOST_TURNS, 'Ben'],
  [3, MOST_TURNS, 'Ben'],
  [1, 0, 'Cleo'],
])(
  'a seat changes hands in the last of %i rounds, after %i turns: it counts for %s',
  async (rounds, turns, name) => {
    const [room, ann, ben] = await gameOf(2, { rules: { rounds } });
    for (let round = 1; round < rounds; round += 1) {
      await room.playRound();
      await ann.do('deal', { round });
    }
    await pass(room, turns);
    await ben.do('remove', { member: ben.id });
    const cleo = await room.join('Cleo');
    await cleo.do('sit', { bot: ann.room.seats[1].id });
    await ann.do('answerSeat', { member: cleo.id, agree: true });
    await room.playRound();

    const [{ teams, players }] = room.results;
    const { people, formerPeople, game } = ann.room;
    const standings = [...people, ...formerPeople].filter(({ played }) => played > 0);
    for (const list of [players, game.countsFor, standings])
      expect(names(list)).toEqual(['Ann', name]);
    expect(teams).toMatchObject(
      players.map(({ id, name: own, won }) => ({ ids: [id], names: [own], won })),
    );
    expect(standings.map(({ won }) => won === 1)).toEqual(teams.map(({ won }) => won));
    const last = room.services.store.entries.findLast(({ record }) => record);
    expect([last.record.players, last.players]).toEqual([
      ['Ann', 'Cleo'],
      [ann.id, cleo.id],
    ]);
  },
);

test('a stand-in’s turns count for the person', async () => {
  const [room, ann, ben] = await gameOf(2, { rules: { rounds: 1 } });
  const member = ben.id;
  await room.leave(ben);
  await ann.do('standIn', { member });
  await room.playGame(ann);
  expect(room.results[0].players[1]).toMatchObject({ id: member, bot: null });
});

test('a newcomer who takes a computer’s seat after the game is not its player', async () => {
  const [room, ann] = await lobbyOf(1, { rules: { rounds: 1 } });
  await ann.do('bot', { level: 'easy' });
  await ann.do('start');
  await room.playGame(ann);
  const ben = await room.join('Ben');
  await ben.do('sit', { bot: ann.room.seats[1].id });
  await ann.do('answerSeat', { member: ben.id, agree: true });
  expect([names(ben.room.game.countsFor), ben.person('Ben').played]).toEqual([['Ann', 'Duke'], 0]);
  const { record } = room.services.store.entries.find((entry) => entry.record);
  expect([record.players, record.computers]).toEqual([['Ann', 'Duke'], [1]]);
});

test.each([
  ['the thief', 'after', 0, 0],
  ['the victim', 'after', MOST_TURNS, 1],
  ['the thief', 'before', 0, 0],
  ['the victim', 'before', MOST_TURNS, 1],
])(
  'a game mostly of %s, taken back %s its end, is in that one’s standings and record alone',
  async (_, when, turns, played) => {
    const [room, ann, ben] = await gameOf(2, { rules: { rounds: 1 } });
    const { id } = ben;
    await pass(room, turns);
    await room.leave(ben);
    const thief = await room.claim(id, ann);
    const takeBack = async () => (await room.open(ben)).do('reclaim');
    if (when === 'before') {
      await pass(room, MOST_TURNS - turns);
      await takeBack();
    }
    await room.playGame(ann);
    if (when === 'after') await takeBack();
    await room.wait(SECOND);

    const { keys, result } = room.services.store.entries.find((entry) => entry.result);
    expect(ann.person('Ben').played).toBe(played);
    expect(keys[result.players[1].id]).toBe(room.keyOf(played ? ben : thief));
  },
);
