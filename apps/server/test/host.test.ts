import { LIMITS } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { connect } from './support/client.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  goAway,
  lobbyOf,
  member,
  seatNames,
  visitor,
  WAY_OUT,
} from './support/table.ts';

test('the host’s powers are refused to a player, and everything to a visitor', async () => {
  const { url } = await testServer();
  const [ann, ben, cleo] = await lobbyOf(url, 3);
  const guest = await visitor(url, ann.room.code);
  for (const [name, intent] of Object.entries({
    remove: { member: cleo.id },
    unseat: { player: cleo.id },
    swap: { players: [ann.id, ben.id] },
    bot: { level: 'hard' },
    configure: { locked: true },
    start: {},
    deal: { round: 1 },
    pause: { paused: true },
    lastRound: {},
    invite: { name: 'Gran' },
    answerSeat: { member: cleo.id, agree: true },
    lobby: { game: 1 },
  })) {
    await ben.refused('not-host', name, intent);
    await guest.refused('not-a-member', name, intent);
  }
});

test('the host arranges people and bots in the lobby, and not in a game', async () => {
  const [ann, ben, cleo] = await lobbyOf((await testServer()).url, 7);
  await ann.do('bot', { level: 'easy' });
  await ann.refused('table-full', 'bot', { level: 'easy' });
  const bot = ann.room.seats[7].id;
  await ann.do('swap', { players: [ben.id, bot] });
  await ann.do('unseat', { player: cleo.id });
  await ann.refused('bad-name', 'configure', { name: 'x'.repeat(LIMITS.tableNameLength + 1) });
  await ann.do('configure', { name: 'Fridays' });
  await ann.do('start');
  expect([ann.room.name, ...seatNames(ann)]).toEqual([
    'Fridays',
    'Ann',
    'Duke',
    'Dev',
    'Eve',
    'Finn',
    'Gus',
    'Ben',
  ]);

  await ann.refused('game-in-play', 'swap', { players: [ann.id, ben.id] });
  await ann.refused('game-in-play', 'unseat', { player: ben.id });
  await ann.refused('game-in-play', 'bot', { level: 'easy' });
  await ann.refused('game-in-play', 'configure', { rules: { preset: 'family' } });
  await ann.refused('game-in-play', 'start');
  await ann.do('bot', { bot, level: 'hard' });
  expect(ann.room.seats[1].bot).toBe('hard');
});

test('a removed player loses the hand to a bot, and a lock keeps them out', async () => {
  const [ann, ben] = await dealtGame(await testServer(), 3);
  await ann.do('remove', { member: ben.id });
  await ben.sync();
  expect([ben.id, ben.view.hand, ben.room.seats[1].bot]).toEqual([null, [], 'normal']);

  await ann.do('configure', { locked: true });
  await ben.until(({ received }) => received.at(-1).closed);
  await ben.refused('no-table-open', 'join', { name: 'Ben' });
  expect(await ben.open()).toEqual({ ok: false, code: 'locked' });
});

test('a locked table lets its members back, and unlocks when the last regular leaves', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  await ann.do('configure', { locked: true });
  const back = await comeBack(server, ann);
  await back.do('remove', { member: back.id });
  const lee = await member(server.url, ann.room.code, 'Lee');
  expect(lee.room).toMatchObject({ owner: null, host: null });
});

test('an acting host cannot remove the owner, and inherits if the owner leaves', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  await ann.do('vouch', { member: ben.id });
  await goAway(server, ann, [ben]);
  await ben.refused('not-owner', 'remove', { member: ann.id });
  const back = await comeBack(server, ann);
  await back.do('remove', { member: back.id });
  expect(back.room).toMatchObject({ owner: ben.id, host: ben.id, you: null });
});

test('a pause stops moves until the host, or whoever acts for them, lifts it', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  await ann.play('end');
  await ann.do('pause', { paused: true });
  await goAway(server, ann, [ben]);
  expect(await ben.move('end')).toEqual({ ok: false, code: 'paused' });
  await ben.do('pause', { paused: false });
  await ben.play('end');
});

test('“last round” ends the game with this round, and its winner counts', async () => {
  const [ann, ben] = await dealtGame(await testServer(), 2);
  await ann.do('lastRound');
  await ben.sync();
  expect(ben.room.game.rules.rounds).toBe(1);
  expect(await ann.send('lastRound')).toEqual({ ok: true, code: 'repeat' });
  await ann.play(WAY_OUT);
  expect(ann.room.game.winners).toEqual([0]);
  expect(ann.room.people.map(({ won }) => won)).toEqual([1, 0]);
  await ann.refused('no-game', 'deal', { round: 1 });

  await ann.do('start');
  expect(ann.room.game.rules.rounds).toBeNull();
});

test('an abandoned game counts for nobody, and its moves do not reach the next', async () => {
  const [ann] = await dealtGame(await testServer(), 2);
  const late = { id: 'late', after: ann.state.play.last, action: 'end' };
  await ann.do('lobby', { game: ann.room.game.number });
  expect([ann.state.play, ann.room.people[0].played]).toEqual([null, 0]);
  await ann.refused('no-game', 'move', late);
  await ann.do('start');
  await ann.refused('stale', 'move', late);
});

test('chat and nudges reach every member once, and the latest are kept', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '100' } });
  const [ann, ben] = await lobbyOf(url, 2);
  const screen = await visitor(url, ann.room.code);
  const hello = { id: 'a', text: '<i>Hello</i>\n👋' };
  await ann.do('chat', hello);
  expect(await ann.send('chat', hello)).toEqual({ ok: true, code: 'repeat' });
  await ben.do('nudge', { id: 'a', member: ann.id });
  await screen.refused('not-a-member', 'chat', hello);
  await ann.refused('bad-text', 'chat', { id: 'b', text: 'x'.repeat(LIMITS.chatLength + 1) });
  expect(screen.state.chat).toEqual([]);
  expect(ann.state.chat).toEqual([
    { number: 1, member: ann.id, name: 'Ann', text: '<i>Hello</i> 👋' },
    { number: 2, member: ben.id, name: 'Ben', nudged: ann.id },
  ]);

  for (let id = 0; id < LIMITS.chatKept; id += 1) await ann.do('chat', { id: `${id}`, text: 'Hi' });
  const { chat } = (await comeBack({ url }, ben)).state;
  expect([chat.length, chat[0].number]).toEqual([LIMITS.chatKept, 3]);
  expect(ann.state.chat).toEqual(chat);
});

test('where a password is set, creating a table needs it and joining does not', async () => {
  const { url } = await testServer({ env: { CREATE_PASSWORD: 'trumps' } });
  const ann = await connect(url);
  const intent = { secret: ann.secret, name: 'Ann' };
  await ann.refused('wrong-password', 'create', intent);
  await ann.refused('wrong-password', 'create', { ...intent, password: 'trump' });
  await ann.do('create', { ...intent, password: 'trumps' });
  expect(seatNames(await member(url, ann.room.code, 'Ben'))).toEqual(['Ann', 'Ben']);
});
