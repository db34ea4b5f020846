import { NOTHING_MISSED } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { bookmarkAt, untoldAnnouncements } from '../src/parts/people/notices/news.ts';

const NOW = Date.parse('2027-01-03T20:00:00Z');
const roomWith = (game, announcements = []) => ({
  you: 'ann',
  missed: NOTHING_MISSED,
  announcements,
  game,
});
const AT_THE_START = bookmarkAt(roomWith({}));

test('an abandoned game is told by the member’s bookmark, whatever the device has read', () => {
  const room = roomWith({}, [{ number: 3, deed: 'abandon', by: { id: 'ben' } }]);
  expect(untoldAnnouncements(room, { announcement: 3, abandon: 0 }, NOW)).toHaveLength(1);
  expect(untoldAnnouncements(room, { announcement: 0, abandon: 3 }, NOW)).toEqual([]);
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
  const untold = untoldAnnouncements(
    roomWith({}, announcements),
    { announcement: 1, abandon: 0 },
    NOW,
  );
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
