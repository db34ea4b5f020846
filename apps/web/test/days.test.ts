import { mergeDay } from '@kings-corner/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { today } from '../src/parts/daily/dates.ts';
import {
  forgetDays,
  isStreakAtStake,
  nextAttempt,
  noteAttempt,
  noteFinish,
  savedDays,
  streakOf,
} from '../src/parts/daily/days.ts';
import { dayInHash, pathOfDay } from '../src/parts/daily/link.ts';

const [LA, LONDON, SYDNEY] = ['America/Los_Angeles', 'Europe/London', 'Australia/Sydney'];

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  forgetDays();
});

function beIn(zone, localTime) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(`2027-${localTime}`));
}

function begin(date = today()) {
  const attempt = nextAttempt(date);
  noteAttempt(attempt);
  return (cardsLeft = 0) =>
    noteFinish(attempt, { won: cardsLeft === 0, cardsLeft, rivalCards: 2 }, Date.now());
}

function playIn(zone, ...dates) {
  for (const date of dates) {
    beIn(zone, `${date}T12:00`);
    begin()();
  }
}

function streakIn(zone, localTime) {
  beIn(zone, localTime);
  return streakOf(savedDays.read()).length;
}

test.each([
  ['Pacific/Kiritimati', '2027-03-10T10:00Z', '2027-03-11'],
  ['Pacific/Pago_Pago', '2027-03-10T10:00Z', '2027-03-09'],
  ['America/Santiago', '2027-09-05T04:00Z', '2027-09-05'],
])('in %s, at %s, it is %s', (zone, time, date) => {
  vi.stubEnv('TZ', zone);
  expect(today(new Date(time))).toBe(date);
});

test.each([
  ['02-28', 2],
  ['03-01', 2],
  ['03-02', 0],
])('on %s the streak is %i: a day that was only begun does not count', (date, streak) => {
  playIn(LONDON, '02-25', '02-27', '02-28');
  beIn(LONDON, '03-01T09:00');
  begin();
  expect(streakIn(LONDON, `${date}T20:00`)).toBe(streak);
});

test('a flight may skip one date, but not two, and summer time skips none', () => {
  playIn(LA, '03-08', '03-09');
  expect(streakIn(SYDNEY, '03-11T08:00')).toBe(2);
  expect(streakIn(SYDNEY, '03-12T08:00')).toBe(0);
  playIn(SYDNEY, '03-11', '03-12');
  playIn(LA, '03-12', '03-13');
  expect(streakIn(LA, '03-13T20:00')).toBe(5);
  expect(streakIn(LA, '03-15T08:00')).toBe(0);
});

test('a flight back to yesterday keeps the day that was played, and excuses none', () => {
  playIn(SYDNEY, '03-09', '03-10');
  expect(streakIn('Pacific/Honolulu', '03-09T22:00')).toBe(2);
  expect(streakIn('Pacific/Honolulu', '03-12T08:00')).toBe(0);
});

test('a past day mends no streak, even just after midnight, and spoils none', () => {
  playIn(LONDON, '03-08', '03-09');
  beIn(LONDON, '03-11T00:10');
  begin('2027-03-10')();
  begin('2027-03-09')();
  expect(streakIn(LONDON, '03-11T00:20')).toBe(0);
  expect(streakIn(LONDON, '03-10T12:00')).toBe(2);
  expect(savedDays.read()['2027-03-10'].best.won).toBe(true);
});

test.each([
  [LA, '03-10T00:30', 1],
  [LA, '03-10T09:00', 0],
  [SYDNEY, '03-10T18:55', 1],
])(
  'a round dealt late on 9 March in Los Angeles, ended in %s at %s, counts %i',
  (zone, time, count) => {
    beIn(LA, '03-09T23:50');
    const finish = begin();
    beIn(zone, time);
    finish();
    expect(streakIn(zone, time)).toBe(count);
  },
);

test('a round holds the streak at stake until its day has counted, or can no longer count', () => {
  beIn(LONDON, '03-09T23:50');
  const [tried, past] = [nextAttempt('2027-03-09'), nextAttempt('2027-03-08')];
  const atStake = (time, attempt = tried) => {
    beIn(LONDON, time);
    return isStreakAtStake(attempt, savedDays.read());
  };
  const times = ['03-01T12:00', '03-09T23:55', '03-10T00:59', '03-10T01:00'];
  expect(times.map((time) => atStake(time))).toEqual([false, true, true, false]);
  expect(atStake('03-09T00:10', past)).toBe(false);
  playIn(LONDON, '03-09');
  expect(atStake('03-10T00:10')).toBe(false);
});

test('days that a wrong clock dealt neither count nor hide the streak', () => {
  playIn(LONDON, '03-08', '03-09', '03-11', '08-01');
  expect(streakIn(LONDON, '03-10T22:00')).toBe(2);
});

test('a day keeps its closest loss, and then its first win', () => {
  const bestAfter = (cardsLeft) => {
    begin('2027-03-10')(cardsLeft);
    return savedDays.read()['2027-03-10'].best.attempt;
  };
  expect([4, 2, 3, 0, 0, 1].map(bestAfter)).toEqual([1, 2, 2, 4, 4, 4]);
});

test('devices agree about a day, in whatever order they hear of it', () => {
  const finishes = [true, false].flatMap((won) =>
    [1, 2].flatMap((attempt) =>
      [null, 3].map((rivalCards) => ({ attempt, won, cardsLeft: 3 - attempt, rivalCards })),
    ),
  );
  const days = [null, ...finishes].flatMap((best) =>
    [null, 0, -480].map((utcOffset) => ({ attempts: best?.attempt ?? 3, best, utcOffset })),
  );
  for (const a of days) {
    for (const b of days) {
      expect(mergeDay(a, b)).toEqual(mergeDay(b, a));
      expect(mergeDay(mergeDay(a, b), b)).toEqual(mergeDay(a, b));
    }
  }
});

test('a past day’s link names it, and only a day that has come is read from one', () => {
  vi.useFakeTimers({ now: new Date(2027, 2, 10, 12) });
  expect(pathOfDay('2027-03-08')).toBe('play/today#2027-03-08');
  expect(pathOfDay('2027-03-10')).toBe('play/today');
  for (const hash of ['2027-03-08', '2027-03-08.']) expect(dayInHash(hash)).toBe('2027-03-08');
  for (const hash of ['', 'soon', '2027-03', '2027-02-30', '2027-03-11', '2026-11-30']) {
    expect(dayInHash(hash), hash).toBeNull();
  }
});
