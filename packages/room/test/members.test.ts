import { expect, test } from 'vitest';
import { gameOf, lobbyOf, MINUTE, SECOND, seatNames } from './gathering.ts';

const HOLD_UPS = {
  'on their turn': async (room, ann) => {
    if (!ann.isOnTurn) await room.onTurn().move('end');
    return MINUTE;
  },
  'at the end of a round': async (room, _ann, ben) => {
    await room.playRound();
    await ben.do('ready', { round: 1 });
    return MINUTE;
  },
  'after pausing': async (_room, ann) => {
    await ann.do('pause', { paused: true });
    return 5 * MINUTE;
  },
};

test.each(Object.keys(HOLD_UPS))(
  'a host who leaves the tab open %s comes to count as away',
  async (when) => {
    const [room, ann, ben] = await gameOf(2);
    const about = { member: ann.id };
    await room.wait((await HOLD_UPS[when](room, ann, ben)) - 1);
    await ben.refused('not-awaited', 'stillThere', about);
    await room.wait(1);
    expect(ben.person('Ann').askable).toBe(true);
    await ben.do('stillThere', about);
    expect(ann.person('Ann').answerWithin).toBe(30 * SECOND);
    await ben.refused('not-away', 'standIn', about);

    await room.wait(30 * SECOND);
    expect(ben.room.host).toBe(ben.id);
    await (await room.open()).refused('not-away', 'claim', about);
    await ben.do('standIn', about);
    // Even an intent that is refused is an answer.
    await ann.refused('no-such-knock', 'answerKnock', { knock: 1, agree: true });
    await room.settle();
    expect([ben.room.host, ben.room.seats[0].standIn]).toEqual([ann.id, false]);
  },
);

test('a removed member’s standings stay, and return with them', async () => {
  const [room, ann, ben] = await gameOf(2, { rules: { rounds: 1 } });
  await room.playGame(ann);
  await ben.do('chat', { id: 'a', text: 'Rude' });
  await ann.do('chat', { id: 'a', text: 'Goodbye' });
  const { id, played, won } = ann.person('Ben');
  await ann.do('remove', { member: id, lock: true, clearChat: true });
  expect(ann.room.formerPeople).toMatchObject([{ id, played, won }]);
  expect(ann.state.chat.map(({ text }) => text)).toEqual(['Goodbye']);
  await ben.refused('locked', 'open', { code: room.code, secret: ben.secret });

  await ann.do('configure', { locked: false });
  await (await room.open(ben)).do('join', { name: 'Benny' });
  expect(ann.person('Benny')).toMatchObject({ id, played: 1, won, rank: 'guest' });
  expect([ann.room.formerPeople, ben.state.chat]).toEqual([[], []]);
});

test.each([
  ['rounds', { rounds: 1 }, null],
  ['target', { target: 1, rounds: null }, null],
  ['chips', { preset: 'chips', startingChips: 1 }, null],
  ['lastRound', {}, 'lastRound'],
])('a game that ends by %s says so', async (ending, rules, intent) => {
  const [room, ann, ben] = await gameOf(2, { rules });
  if (intent) await ann.do(intent);
  await room.playGame(ann);
  expect([ben.room.game.ending, room.results[0].ending]).toEqual([ending, ending]);
});

test('an abandoned game is told of, stored, and counted for nobody', async () => {
  const [room, ann, ben] = await gameOf(2);
  await room.playRound();
  await ann.do('lobby', { game: 1 });
  expect(ben.room.announcements).toMatchObject([{ deed: 'abandon', by: { name: 'Ann' } }]);
  expect(room.results).toMatchObject([{ ending: 'abandoned', endedBy: 'Ann', rounds: 1 }]);
  expect(ben.person('Ben').played).toBe(0);
});

test('the log marks what a timer and a stand-in played', async () => {
  const [room, ann, ben] = await gameOf(2, { timer: 30, rules: { handSize: 7 } });
  const [first, second] = ann.isOnTurn ? [ann, ben] : [ben, ann];
  const { id } = second;
  await room.wait(30 * SECOND);
  await room.leave(second);
  await first.do('standIn', { member: id });
  await room.wait(SECOND);
  expect(first.room.game.marks).toMatchObject([
    { turn: 0, by: 'timer' },
    { turn: 1, by: 'standIn' },
  ]);
});

test('only the owner hands a room over or deletes it', async () => {
  const [room, ann, ben] = await gameOf(2);
  await ben.refused('not-owner', 'handOver', { member: ben.id });
  await ann.do('handOver', { member: ben.id });
  await ann.refused('not-owner', 'delete');
  await ben.do('delete');
  expect([ann.state, await room.saved()]).toEqual([null, 'unknown-table']);
});

test('leaving a locked room is answered with its version alone', async () => {
  const [, ann, ben] = await lobbyOf(2);
  await ann.do('configure', { locked: true });
  const answer = await ben.send('remove', { member: ben.id });
  expect(answer).toEqual({ ok: true, snapshot: { version: ann.state.version } });
});

test('a name is kept whole in any script, and a numbered one fits the limit', async () => {
  const [room, ann] = await lobbyOf(1);
  for (const name of ['မျှော်လင့်', '👨‍👩‍👧'.repeat(20), '👨‍👩‍👧'.repeat(20)]) await room.join(name);
  expect(seatNames(ann).slice(1)).toEqual([
    'မျှော်လင့်',
    '👨‍👩‍👧'.repeat(20),
    `${'👨‍👩‍👧'.repeat(18)} 2`,
  ]);
});

test.each([
  '\uFFFC',
  '\uFFFC \u200B\u0301',
  '\u2800',
  '\u3164',
  '\u{1D159}',
  '\uE000',
  '\uFFFF',
  '\u{E0080}',
])('the name %j draws nothing, and is refused', async (name) => {
  const [room, ann] = await lobbyOf(1);
  await ann.refused('bad-name', 'join', { name });
  await room.join(`Ann${[...name][0]}`);
  expect(seatNames(ann)[1]).toMatch(/ 2$/);
});

test('the link to a call is https, and never shown to a visitor', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  for (const call of [
    'http://a.example',
    'javascript:alert(1)',
    'https://a@b.example',
    'a.example',
  ]) {
    await ann.refused('bad-link', 'configure', { call });
  }
  await ann.do('configure', { call: ' HTTPS://call.example/us ' });
  expect([ben.room.call, (await room.open()).room.call]).toEqual(['https://call.example/us', null]);
});
