import { formatCards, formatLayout, range, turnOf } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { retried, skillDecides } from '../../../tools/arena/daily.ts';
import { dealOfDay, dealOfSeed, SCHEDULE, seedsOn } from '../src/daily/deal.ts';

test('the shuffle that the seeds were chosen for still gives the same cards', () => {
  const { hands, layout, stock } = dealOfSeed(2026).round;
  expect([
    ...hands.map(formatCards),
    formatLayout(layout),
    formatCards(stock),
  ]).toMatchInlineSnapshot(`
    [
      "JD TC 8S 8C 6S 5H 4D",
      "KH TD 9H 7C 4S 4H AH",
      {
        "E": "9C",
        "N": "AD",
        "NE": "",
        "NW": "",
        "S": "9D",
        "SE": "",
        "SW": "",
        "W": "JH",
      },
      "5S KC QD 6D TH 6C 7S KD 8D 3H 2C QC TS JC 6H AS 5C 2D 2S 8H JS 7H QH 3C 3D 7D 5D QS AC KS 4C 9S 3S 2H",
    ]
  `);
});

test('there are 1,000 different seeds', () => {
  for (const date of ['2026-01-01', '9999-01-01']) {
    expect(new Set(seedsOn(SCHEDULE, date)).size).toBe(1000);
  }
});

test('each date has its seed, and the player goes first in a game of one round', () => {
  const game = dealOfDay('1970-01-02');
  expect(game).toEqual(dealOfSeed(SCHEDULE.seeds[1]));
  expect([turnOf(game), game.rules.rounds]).toEqual([0, 1]);
  expect(dealOfDay('1969-12-31')).toEqual(dealOfSeed(SCHEDULE.seeds.at(-1)));
  expect(dealOfDay('2027-01-01')).not.toEqual(dealOfDay('2026-12-31'));
});

test.each(['', '2027', '2027-1-1', '2027-13-01', '2027-01-01T10:00'])('%j is no date', (date) => {
  expect(() => dealOfDay(date)).toThrow('A date must be YYYY-MM-DD');
});

const TO_COME = seedsOn(SCHEDULE, '9999-01-01');

test('skill decides the deals to come', () => {
  const sample = TO_COME.filter((_, place) => place % 50 === 0);
  expect(sample.filter((seed) => !skillDecides(seed))).toEqual([]);
});

test('a deal that fails is replaced from a date on, and earlier days keep theirs', () => {
  const [sound, lucky] = [TO_COME[0], range(100).find((seed) => !skillDecides(seed))];
  const schedule = retried({ seeds: [sound, lucky], changes: [] }, '2030-01-02');
  expect(seedsOn(schedule, '2030-01-01')).toEqual([sound, lucky]);
  const [kept, fresh] = seedsOn(schedule, '2030-01-02');
  expect([kept, skillDecides(fresh)]).toEqual([sound, true]);
  expect(retried(schedule, '2031-01-01')).toEqual(schedule);
});
