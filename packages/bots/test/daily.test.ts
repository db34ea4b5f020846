import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCards, formatLayout, turnOf } from '@kings-corner/rules';
import { expect, onTestFinished, test } from 'vitest';
import { chooseSeeds, skillDecides } from '../../../tools/arena/daily.ts';
import { dealOfDay, dealOfSeed, SHUFFLE } from '../src/daily/deal.ts';
import chosen from '../src/daily/seeds.json';

test('the shuffle that the seeds were chosen for still gives the same cards', () => {
  const { hands, layout, stock } = dealOfSeed(2026).round;
  expect([chosen.shuffle, SHUFFLE]).toEqual([1, 1]);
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
  expect(new Set(chosen.seeds).size).toBe(1000);
});

test('each date has its seed, and the player goes first in a game of one round', () => {
  const game = dealOfDay('1970-01-02');
  expect(game).toEqual(dealOfSeed(chosen.seeds[1]));
  expect([turnOf(game), game.rules.rounds]).toEqual([0, 1]);
  expect(dealOfDay('1969-12-31')).toEqual(dealOfSeed(chosen.seeds.at(-1)));
  expect(dealOfDay('2027-01-01')).not.toEqual(dealOfDay('2026-12-31'));
});

test.each(['', '2027', '2027-1-1', '2027-13-01', '2027-01-01T10:00'])('%j is no date', (date) => {
  expect(() => dealOfDay(date)).toThrow('A date must be YYYY-MM-DD');
});

test('skill still decides the last deal of the list', () => {
  expect(skillDecides(chosen.seeds.at(-1))).toBe(true);
});

test('the tool carries on from a part of the list, and finds the seed that comes next', () => {
  const folder = mkdtempSync(join(tmpdir(), 'seeds-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'seeds.json');
  const had = chosen.seeds.findIndex((seed, index) => seed - chosen.seeds[index - 1] === 2);
  writeFileSync(file, JSON.stringify({ ...chosen, seeds: chosen.seeds.slice(0, had) }));
  expect([...chooseSeeds(file, had + 1)]).toHaveLength(1);
  expect(JSON.parse(readFileSync(file, 'utf8')).seeds).toEqual(chosen.seeds.slice(0, had + 1));
});
