import { expect, test } from 'vitest';
import { bookmarkAt, missedSince, untoldAnnouncements } from '../src/parts/people/notices/news.ts';

const NOW = Date.parse('2027-01-03T20:00:00Z');
const seats = [
  { id: 'ann', name: 'Ann' },
  { id: 'ben', name: 'Ben' },
];
/** Ben deals, so Ann has the even turns. */
const roomWith = (game, announcements = []) => ({
  you: 'ann',
  seats,
  teams: 0,
  settings: { slow: false },
  announcements,
  game: { number: 1, round: 1, dealer: 1, sheet: [], marks: [], ...game },
});
const mark = (turn, by, name = 'Ann', move = 0) => ({ turn, move, by, name });
const AT_THE_START = bookmarkAt(roomWith({}));

test.each([
  ['nothing', {}, null],
  ['another seat’s turns', { marks: [mark(1, 'timer', 'Ben')] }, null],
  ['the time-outs of whoever had the seat', { marks: [mark(0, 'timer', 'Gus')] }, null],
  ['a result that is still on show', { sheet: [[0, 3]] }, null],
  ['the rounds of another game', { number: 2, round: 2, sheet: [[0, 3]] }, null],
  [
    'turns, each counted once',
    {
      marks: [
        mark(0, 'timer'),
        mark(2, 'standIn'),
        mark(2, 'standIn', 'Ann', 2),
        mark(4, 'standIn'),
      ],
    },
    { rounds: 0, standIn: 2, timer: 1 },
  ],
  ['whole rounds', { round: 3, sheet: [[], []] }, { rounds: 2, standIn: 0, timer: 0 }],
])('what was missed: %s', (_what, game, missed) => {
  const room = roomWith(game);
  expect(missedSince(room, AT_THE_START)).toEqual(missed);
  expect(missedSince(room, bookmarkAt(room))).toBeNull();
});

test('a slow table shows its rounds, so none counts as missed', () => {
  const room = { ...roomWith({ round: 3, sheet: [[], []] }), settings: { slow: true } };
  expect(missedSince(room, AT_THE_START)).toBeNull();
});

test('a turn of a new round is news, though the last round got further', () => {
  const told = bookmarkAt(roomWith({ sheet: [[]], marks: [mark(6, 'timer')] }));
  const room = roomWith({ round: 2, sheet: [[]], marks: [mark(0, 'timer')] });
  expect(missedSince(room, told)).toEqual({ rounds: 0, standIn: 0, timer: 1 });
});

test('one is told what others did that still matters, and an abandoned game above all', () => {
  const announcements = [
    ['remove', 'ben', 0],
    ['abandon', 'ben', 48],
    ['pause', 'ben', 48],
    ['rules', 'ben', 48],
    ['handOver', 'ann', 0],
    ['claim', null, 0],
    ['deal', 'ben', 0],
  ].map(([deed, id, hoursAgo], index) => ({
    number: index + 1,
    deed,
    by: id && { id },
    at: new Date(NOW - hoursAgo * 3_600_000).toISOString(),
  }));
  const untold = untoldAnnouncements(roomWith({}, announcements), { announcement: 1 }, NOW);
  expect(untold.map(({ deed }) => deed)).toEqual(['rules', 'claim', 'deal', 'abandon']);
});

test('being dealt in is news only while that round is still to come', () => {
  const at = new Date(NOW).toISOString();
  const room = roomWith({}, [{ number: 1, deed: 'dealIn', by: { id: 'ben' }, about: 'Gus', at }]);
  const untold = (dealtIn) =>
    untoldAnnouncements({ ...room, people: [{ name: 'Gus', dealtIn }] }, AT_THE_START, NOW);
  expect([untold(true).length, untold(false).length]).toEqual([1, 0]);
});

test('a last round is news however long ago it was called, until the game is over', () => {
  const untold = (at, winners) => {
    const called = { number: 1, deed: 'lastRound', by: { id: 'ben' }, at: at.toISOString() };
    const room = roomWith({ lastRoundBy: 'Ben', winners }, [called]);
    return untoldAnnouncements(room, AT_THE_START, NOW);
  };
  expect(untold(new Date(NOW - 48 * 3_600_000), null)).toHaveLength(1);
  expect(untold(new Date(NOW), [0])).toEqual([]);
});
