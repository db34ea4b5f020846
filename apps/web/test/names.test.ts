import { loadLanguage, setLanguage, t } from '@kings-corner/messages';
import { joinRecords, replayRecord, roundAlone } from '@kings-corner/rules/records';
import { beforeAll, expect, test } from 'vitest';
import { deedSentence } from '../src/base/words/log.ts';
import { creditedNames, namesIn } from '../src/parts/replay/names.ts';

const ROUND = { dealer: 1, hands: ['8C', '2C'], piles: { N: '9H' }, moves: '8C>N' };
const played = (players, computers) => ({ format: 1, players, computers, rounds: [ROUND] });
const replayOf = (record) => replayRecord(JSON.stringify(record));
const duke = () => t('names.computer.Duke');

beforeAll(async () => setLanguage(await loadLanguage('zh')));

test('a review translates a computer’s name, and not a person’s who is called the same', () => {
  const players = ['Earl', 'Duke'];
  const game = joinRecords([played(players, [1]), played(players, [1]), played(players)]);
  const expected = [['Earl', duke()], ['Earl', duke()], players];
  expect(duke()).not.toBe('Duke');
  expect(replayOf(game).rounds.map(namesIn)).toEqual(expected);
  const alone = [1, 2, 3].map((round) => replayOf(roundAlone(game, round)).rounds[0]);
  expect(alone.map(namesIn)).toEqual(expected);
});

test('so does its result, whoever has the seat at the end', () => {
  const game = joinRecords([played(['Earl', 'Duke'], [1]), played(['Earl', 'Ben'])]);
  const credited = (countsFor) => creditedNames(replayOf({ ...game, countsFor }));
  expect(credited(['Earl', 'Duke'])).toEqual(['Earl', duke()]);
  expect(credited(['Baron', 'Ben'])).toEqual(['Baron', 'Ben']);
  expect(creditedNames(replayOf(played(['Duke', 'Duke'], [1])))).toEqual(['Duke', duke()]);
});

test('and the log, of whoever had a seat before', () => {
  const said = (bot) =>
    deedSentence(
      { isYou: false, name: 'Ben' },
      { kind: 'passed', mark: { by: 'predecessor', name: 'Duke', bot } },
    );
  expect(said(null)).toContain('Duke');
  expect(said('easy')).toContain(duke());
});
