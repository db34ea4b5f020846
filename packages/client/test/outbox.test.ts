import { LIMITS } from '@kings-corner/protocol';
import { END, parseAction, range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { previewOf } from '../src/index.ts';
import { opened, refusal, snapshot } from './scripted.ts';

const TWO_MOVES = [
  { id: 'id1', after: 'deal', action: '8H>N' },
  { id: 'id2', after: 'id1', action: '7S>N' },
];

function withTwoMoves() {
  const script = opened();
  for (const { action } of TWO_MOVES) script.client.move(parseAction(action));
  return script;
}

function intents(sent) {
  return sent.map(({ intent }) => intent);
}

function cardsShown({ known, pending }) {
  return previewOf(known, pending).hand.length;
}

test('moves show at once, and are sent ahead in a chain', () => {
  const { state, take } = withTwoMoves();
  const sent = take();
  expect(intents(sent)).toEqual(TWO_MOVES);
  expect(cardsShown(state())).toBe(1);
  const play = { last: 'id1', hand: '7S 4C', piles: { ...snapshot().play.piles, N: '9S 8H' } };
  sent[0].answer({ ok: true, snapshot: snapshot({ version: 2, play }) });
  expect(state().pending).toMatchObject([{ id: 'id2' }]);
  expect(cardsShown(state())).toBe(1);
});

test('after a break, only the moves that did not land are sent again, unchanged', () => {
  const { line, take, arrive } = withTwoMoves();
  line.disconnected(null);
  arrive(snapshot({ version: 2, play: { last: 'id1' } }));
  expect(intents(take())).toEqual([TWO_MOVES[1]]);
});

test('moves that the room has passed by are not shown, and the player is told', () => {
  const { line, state, take, arrive } = withTwoMoves();
  line.disconnected(null);
  arrive(snapshot({ version: 9, play: { last: '#9' } }));
  expect(cardsShown(state())).toBe(3);
  take()[0].answer(refusal('stale'));
  expect(state()).toMatchObject({ pending: [], trouble: { code: 'stale' } });
});

test.each(['unconfirmed', 'no-table-open'])('a move answered %s is sent again', (code) => {
  const { clock, state, take } = withTwoMoves();
  const [first, second] = take();
  first.answer(refusal(code));
  second.answer(refusal('stale'));
  clock.advance(1000);
  take()[0].answer({ ok: true, snapshot: snapshot() });
  expect(intents(take())).toEqual(TWO_MOVES);
  expect(state().trouble).toBeNull();
});

test('the refusal of a move that has since been sent again does not count', () => {
  const { client, state, take } = opened();
  client.move(parseAction('8H>N'));
  client.probe();
  client.move(parseAction('7S>N'));
  const [first, probe, second] = take();
  first.answer(refusal('unconfirmed'));
  probe.answer({ ok: true, snapshot: snapshot() });
  second.answer(refusal('stale'));
  expect(intents(take())).toEqual(TWO_MOVES);
  expect(state()).toMatchObject({ pending: { length: 2 }, trouble: null });
});

test('no more moves are kept than the room would know again', () => {
  const { client, line, state } = opened();
  line.disconnected(null);
  for (const _ of range(LIMITS.movesAhead + 1)) client.move(END);
  expect(state().pending).toHaveLength(LIMITS.movesAhead);
  expect(state().trouble).toEqual({ code: 'offline' });
});

test('chat said offline shows as unsent, and goes on return, in order and with its id', () => {
  const { client, line, state, take, arrive } = opened();
  const messages = [
    { id: 'id1', text: 'One' },
    { id: 'id2', text: 'Two' },
  ];
  client.say('One');
  line.disconnected(null);
  client.say('Two');
  expect(state().unsent).toEqual(messages);
  arrive();
  for (const message of messages) {
    const sent = take();
    expect(intents(sent)).toEqual([message]);
    sent[0].answer({ ok: true });
  }
  expect(state().unsent).toEqual([]);
  expect(take()).toEqual([]);
});

test.each([
  ['her message', { number: 2, member: 'ann' }, 0],
  ['the same words from someone else', { number: 2, member: 'ben' }, 1],
  ['only what she said before', { number: 1, member: 'ann' }, 1],
])('an answer is lost, and on return the chat holds %s', (_, last, timesSent) => {
  const chat = [{ number: 1, member: 'ann', text: 'Well played' }];
  const { client, line, state, take, arrive } = opened(snapshot({ chat }));
  client.say(' Well  played');
  line.disconnected(null);
  arrive(snapshot({ version: 2, chat: [{ ...last, text: 'Well played' }] }));
  expect(take()).toHaveLength(timesSent);
  expect(state().unsent).toHaveLength(timesSent);
});

test('a refused message is handed back, and the next still goes', () => {
  const { client, state, take } = opened();
  client.say('One');
  client.say('Two');
  take()[0].answer(refusal('too-fast'));
  expect(state().trouble).toEqual({ code: 'too-fast', text: 'One' });
  expect(intents(take())).toEqual([{ id: 'id2', text: 'Two' }]);
});

test('a paste too large for the wire is refused without being sent', () => {
  const { client, state, take } = opened();
  const text = '語'.repeat(3000);
  client.say(text);
  expect(state()).toMatchObject({ unsent: [], trouble: { code: 'bad-text', text } });
  expect(take()).toEqual([]);
});

test('a message for no room is handed back', () => {
  const { client, state } = opened();
  client.close();
  client.say('Hello?');
  expect(state()).toMatchObject({ unsent: [], trouble: { code: 'no-table-open', text: 'Hello?' } });
});

test('what an earlier client left is sent under its old ids, but for a message that arrived', () => {
  const chat = [{ number: 5, member: 'ann', text: 'Hello' }];
  const { client, take } = opened(snapshot({ chat }));
  client.resume({
    pending: [{ id: 'old1', after: 'deal', action: parseAction('8H>N') }],
    unsent: [
      { id: 'old2', text: 'Hello' },
      { id: 'old3', text: 'Back soon' },
    ],
    heard: 4,
  });
  expect(take().map(({ name, intent }) => `${name} ${intent.id}`)).toEqual([
    'move old1',
    'chat old3',
  ]);
});
