import { planTurn } from '@kings-corner/bots';
import { act, viewOf } from '@kings-corner/rules';
import { afterEach, expect, test, vi } from 'vitest';
import {
  daysBefore,
  noteAttempt,
  noteFinish,
  savedDays,
  streakOn,
  today,
} from '../src/parts/daily/days.ts';
import { lessonGame, STEPS, stepsTaken, takesStep } from '../src/parts/local/lesson.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Pacific/Kiritimati', '2027-03-10T10:00Z', '2027-03-11'],
  ['Pacific/Pago_Pago', '2027-03-10T10:00Z', '2027-03-09'],
  ['America/Santiago', '2027-09-05T04:00Z', '2027-09-05'],
])('in %s, at %s, it is %s, and no day before it is skipped', (zone, time, date) => {
  vi.stubEnv('TZ', zone);
  expect(today(new Date(time))).toBe(date);
  for (let count = 0; count < 400; count += 1) {
    expect(Date.parse(date) - Date.parse(daysBefore(date, count))).toBe(count * 86_400_000);
  }
});

test.each([
  ['2027-02-28', 2],
  ['2027-03-01', 2],
  ['2027-03-02', 0],
])('on %s the streak is %i: a day that was only begun does not count', (date, streak) => {
  const played = { attempts: 1, best: { attempt: 1, won: false, cardsLeft: 3 } };
  const begun = { attempts: 1, best: null };
  const days = { '2027-02-25': played, '2027-02-27': played, '2027-02-28': played };
  expect(streakOn({ ...days, '2027-03-01': begun }, date)).toBe(streak);
});

test('a day keeps its closest loss, and then its first win', () => {
  const bestAfter = (attempt, cardsLeft) => {
    noteAttempt('2027-03-10', attempt);
    noteFinish('2027-03-10', { attempt, won: cardsLeft === 0, cardsLeft });
    return savedDays.read()['2027-03-10'].best.attempt;
  };
  const bests = [4, 2, 3, 0, 0, 1].map((cardsLeft, index) => bestAfter(index + 1, cardsLeft));
  expect(bests).toEqual([1, 2, 2, 4, 4, 4]);
});

test.each(['NE', 'SE', 'SW', 'NW'])('the lesson is won with its king in %s', (corner) => {
  let game = lessonGame();
  const take = (seat, action) => {
    game = act(game, seat, action).game;
  };
  for (const [taken, step] of STEPS.entries()) {
    const action = step.name === 'king' ? { ...step.action, to: corner } : step.action;
    expect(stepsTaken(viewOf(game, 0))).toBe(taken);
    expect(STEPS.filter((one) => takesStep(one, action))).toEqual([step]);
    take(0, action);
    if (step.name === 'end') for (const one of planTurn('normal', viewOf(game, 1), 1)) take(1, one);
  }
  expect(game.winners).toEqual([0]);
});
