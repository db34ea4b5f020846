import { readdirSync, readFileSync } from 'node:fs';
import { t } from '@kings-corner/messages';
import { describe, expect, test } from 'vitest';
import { CLASSIC, formatLayout, splitList, turnOf } from '../src/index.ts';
import {
  joinRecords,
  MAX_RECORD_BYTES,
  recordGame,
  recordRound,
  replayFile,
  replayRecord,
  stepsOf,
} from '../src/records/index.ts';
import { readRecord } from '../src/records/read.ts';
import { play, record } from './table.ts';

const CASES = new URL('cases/', import.meta.url);

test.each(readdirSync(CASES))('%s', (name) => {
  const text = readFileSync(new URL(name, CASES), 'utf8');
  const expected = JSON.parse(text).expect;
  const replay = replayRecord(text);
  if (!expected.ok) return expect(replay).toMatchObject(expected);
  const { game } = replay.rounds.at(-1);
  expect({
    ok: true,
    rounds: replay.rounds.map((round) => round.game.round.ending ?? { ended: null, out: null }),
    totals: game.totals,
    pot: game.pot,
    winners: game.winners,
    turn: turnOf(game),
    hands: game.round.hands.map((hand) => hand.toSorted()),
    piles: formatLayout(game.round.layout),
    stock: game.round.stock.join(' '),
  }).toEqual({ ...expected, hands: expected.hands.map((hand) => splitList(hand).sort()) });
});

/** A refusal with its fault in English. */
const worded = ({ fault, ...rest }) => ({ ...rest, reason: t(`records.${fault.code}`, fault) });
const refusal = (text) => worded(replayRecord(text));

const VALID = record({ hands: '8C | KS', moves: '8C>N' });
const [ROUND] = VALID.rounds;

const withFields = (fields) => JSON.stringify({ ...VALID, ...fields });
const withRound = (fields) => withFields({ rounds: [{ ...ROUND, ...fields }] });

describe('an invalid record gets a reason that names the field', () => {
  const FIVE = ['A', 'B', 'C', 'D', 'E'];

  // biome-ignore format: a table
  test.each([
    [{ format: 2 },                           'format must be 1'],
    [{ format: 2, preset: 'chips' },          'format must be 1'],
    [{ format: undefined },                   'format must be 1'],
    [{ rules: [] },                           'rules must be an object of options'],
    [{ rules: { wild: true } },               'rules has no option "wild"'],
    [{ rules: { ['x'.repeat(99)]: 1 } },      `rules has no option "${'x'.repeat(30)}…"`],
    [{ rules: { preset: 'poker' } },          'rules.preset must be one of classic, family, chips, pool, boxed, simple'],
    [{ rules: { draw: 'never' } },            'rules.draw must be one of start, end, ifNoPlay'],
    [{ rules: { jokers: 'yes' } },            'rules.jokers must be true or false'],
    [{ rules: { handSize: 2 } },              'rules.handSize must be a whole number from 3 to 13'],
    [{ rules: { ante: 11 } },                 'rules.ante must be a whole number from 0 to 10'],
    [{ rules: { target: 2.5 } },              'rules.target must be a whole number from 1 to 1000'],
    [{ rules: { target: null } },             'rules.target must be a whole number from 1 to 1000'],
    [{ rules: { rounds: 51 } },               'rules.rounds must be a whole number from 1 to 50'],
    [{ rules: { handSize: 10 }, players: FIVE }, 'rules.handSize must be at most 9 with 5 players'],
    [{ rules: { twoPacksFrom: 8 } },          'rules.twoPacksFrom must be a whole number from 2 to 7'],
    [{ rules: { customValues: [1] } },        'rules.customValues must be a list of 14 numbers, for ace to king and then the joker'],
    [{ rules: { customValues: Array(14).fill(101) } }, 'rules.customValues[0] must be a whole number from 0 to 100'],
    [{ players: undefined },                  'players must be a list of 2 to 8 names'],
    [{ players: ['A'] },                      'players must be a list of 2 to 8 names'],
    [{ players: [...FIVE, ...FIVE] },       'players must be a list of 2 to 8 names'],
    [{ players: ['A', 2] },                   'players[1] must be a name'],
    [{ teams: 1 },                            'teams must be 0, 2, 3 or 4'],
    [{ teams: 2 },                            'teams cannot be 2 with 2 players'],
    [{ rounds: 1 },                           'rounds must be a list of 1 to 50 rounds'],
    [{ rounds: [] },                          'rounds must be a list of 1 to 50 rounds'],
    [{ rounds: Array(51).fill(ROUND) },       'rounds must be a list of 1 to 50 rounds'],
    [{ rounds: [ROUND, null] },               'rounds[1] must be an object'],
    [{ rounds: [{ ...ROUND, moves: '' }, ROUND] }, 'rounds[1] follows an unfinished round'],
    [{ rounds: Array(4).fill(ROUND) },        'rounds[3] comes after the end of the game'],
  ])('fault %#', (fields, reason) => {
    expect(refusal(withFields(fields))).toEqual({ ok: false, reason });
  });

  // biome-ignore format: a table
  test.each([
    [{ dealer: undefined },             'dealer must be a seat number'],
    [{ dealer: -1 },                    'dealer must be from 0 to 1'],
    [{ dealer: 2 },                     'dealer must be from 0 to 1'],
    [{ hands: '8C' },                   'hands must be a list with one hand for each player'],
    [{ hands: ['8C'] },                 'hands must hold 2 hands, one for each player'],
    [{ hands: ['8C', ' '] },            'hands[1] must hold a card'],
    [{ hands: ['8C', ['KS']] },         'hands[1] must be text, such as "JH 8C"'],
    [{ hands: ['8C', 'KS 1H'] },        'hands[1] has "1H", which is not a card'],
    [{ hands: ['8C', '*9r'] },          'hands[1] has "*9r", which is not a card'],
    [{ hands: ['8C 8c', 'KS'] },        'hands[0] has 8C twice'],
    [{ hands: ['8C', '9H'] },           'piles.N has 9H, which is also in hands[1]'],
    [{ stock: '5C' },                   'stock has 5C, which is also in piles.E'],
    [{ stock: '*' },                    'stock has more jokers than the rules allow'],
    [{ piles: ['9H'] },                 'piles must be an object, such as {"N": "9H"}'],
    [{ piles: { N: '9H', n: '9D' } },   'piles.N is given twice'],
    [{ piles: { N: '9H 8D' } },         'piles.N must run down by one in alternating colors'],
    [{ piles: { N: '8S 9H' } },         'piles.N must run down by one in alternating colors'],
    [{ piles: { NE: 'QH' } },           'piles.NE must start with a king'],
    [{ piles: { NE: '*' } },            'piles.NE has "*", which is not a card or a declared joker such as *9r'],
    [{ moves: ['end'] },                'moves must be text, such as "8C>N end"'],
  ])('%j', (fields, reason) => {
    expect(refusal(withRound(fields))).toEqual({ ok: false, reason: `rounds[0].${reason}` });
  });

  test.each([
    ['players', (list) => withFields({ players: list })],
    ['rounds', (list) => withFields({ rounds: list })],
    ['rounds[0].hands', (list) => withRound({ hands: list })],
  ])('%s with half a million faults is refused by its length', (field, textWith) => {
    expect(refusal(textWith(Array(500_000).fill(0))).reason).toContain(`${field} must be a list`);
  });

  test('a third joker, counting those on the table', () => {
    const three = record({ rules: { jokers: true }, hands: '* | *', piles: 'W: *4r' });
    expect(refusal(JSON.stringify(three)).reason).toBe(
      'rounds[0].piles.W has more jokers than the rules allow',
    );
  });

  test.each([
    [{ hands: '8C 8C | 8C' }, 'hands[1] has a third 8C, and the round has two packs'],
    [{ hands: '* * * | * *' }, 'hands[1] has more jokers than the rules allow'],
  ])('two packs with %j', (setup, reason) => {
    const text = JSON.stringify(record({ rules: { twoPacksFrom: 2, jokers: true }, ...setup }));
    expect(refusal(text).reason).toBe(`rounds[0].${reason}`);
  });

  test.each([
    [' \n', 'the file is empty'],
    ['[]', 'the record must be a JSON object'],
    ['null', 'the record must be a JSON object'],
  ])('%j', (text, reason) => expect(refusal(text)).toEqual({ ok: false, reason }));
});

describe('a known field that would be ignored is refused by name', () => {
  // biome-ignore format: a table
  test.each([
    [{ Rules: {} },                        '"Rules" looks like a misspelling of rules'],
    [{ 'ｒｕｌｅｓ ': {} },                 '"ｒｕｌｅｓ " looks like a misspelling of rules'],
    [{ rlues: {} },                        '"rlues" looks like a misspelling of rules'],
    [{ rulez: {} },                        '"rulez" looks like a misspelling of rules'],
    [{ format: undefined, Format: 1 },     '"Format" looks like a misspelling of format'],
    [{ team: 2 },                          '"team" looks like a misspelling of teams'],
    [{ teeams: 2 },                        '"teeams" looks like a misspelling of teams'],
    [{ players: undefined, Players: [] },  '"Players" looks like a misspelling of players'],
    [{ rules: { must_play: 'all' } },      '"must_play" looks like a misspelling of rules.mustPlay'],
    [{ rules: { joker: true } },           '"joker" looks like a misspelling of rules.jokers'],
    [{ preset: 'family' },                 'preset belongs in rules'],
    [{ Presets: 'family' },                'preset belongs in rules'],
    [{ moves: 'end' },                     'moves belongs in rounds[0]'],
    [{ totals: [1, 2] },                   'totals belongs only in a round after the first'],
    [{ rules: { teams: 2 } },              'rules.teams belongs at the top level of the record'],
    [{ rounds: [ROUND, { ...ROUND, total: [1, 2] }] }, '"total" looks like a misspelling of rounds[1].totals'],
  ])('%j', (fields, reason) => {
    expect(refusal(withFields(fields))).toEqual({ ok: false, reason });
  });

  // biome-ignore format: a table
  test.each([
    [{ move: 'end' },                   '"move" looks like a misspelling of rounds[0].moves'],
    [{ stack: '5S' },                   '"stack" looks like a misspelling of rounds[0].stock'],
    [{ jokers: true },                  'rounds[0].jokers belongs in rules'],
    [{ rules: {} },                     'rounds[0].rules belongs at the top level of the record'],
    [{ NE: 'KH' },                      'rounds[0].NE belongs in rounds[0].piles'],
    [{ totals: [1, 2] },                'rounds[0].totals belongs only in a round after the first'],
    [{ players: ['A', 'B'] },           'rounds[0].players belongs only in a round after the first'],
    [{ piles: { 'North-east': 'KH' } }, '"North-east" looks like a misspelling of rounds[0].piles.NE'],
    [{ piles: { O: '9H' } },            'rounds[0].piles has "O", which is not one of N, E, S, W, NE, SE, SW, NW'],
    [{ piles: { stock: '5S' } },        'rounds[0].piles.stock belongs in rounds[0]'],
  ])('a round with %j', (fields, reason) => {
    expect(refusal(withRound(fields))).toEqual({ ok: false, reason });
  });

  test('one that is given twice', () => {
    const text = withRound({}).replace('"moves":', '"moves":"end","moves":');
    expect(refusal(text).reason).toBe('rounds[0].moves is given twice');
  });
});

test.each([
  [{ preset: 'Chips' }, { preset: 'chips' }],
  [{ scoring: ' CHIPS ' }, { scoring: 'chips' }],
  [{ cardValues: 'face value' }, { cardValues: 'faceValue' }],
])('the rules %j are read as %j', (typed, rules) => {
  const replay = replayRecord(withFields({ rules }));
  expect(replay.ok).toBe(true);
  expect(replayRecord(withFields({ rules: typed }))).toEqual(replay);
});

describe('broken JSON gets a line and a column', () => {
  // biome-ignore format: a table
  test.each([
    ['{\n  "format": 1,\n}',              '"}" at line 3, column 1'],
    ['{\r\n  "players": ["A",]\r\n}',     '"]" at line 2, column 19'],
    ['{\r  "a": 1\r  "b": 2}',            '"\\"b\\"" at line 3, column 3'],
    ['\uFEFF{ format: 1 }',               '"format" at line 1, column 3'],
    ['{ "a": “b” }',                      '"“b”" at line 1, column 8'],
    ['{ "a": True }',                     '"True" at line 1, column 8'],
    ['{ "a": "one\ntwo" }',               '"\\n" at line 1, column 12'],
    ['{} {}',                             '"{" at line 1, column 4'],
    ['[x, "JSON at position 9"]',         '"x" at line 1, column 2'],
    ['hello',                             '"hello" at line 1, column 1'],
    ['{ "a": [',                          'end at line 1, column 9'],
    ['{ "a": "b',                         'end at line 1, column 10'],
  ])('%j', (text, place) => {
    expect(refusal(text).reason).toBe(`the file is not JSON: unexpected ${place}`);
  });

  test('unless it is nested too deeply to find', () => {
    expect(refusal('['.repeat(100_000)).reason).toContain('its brackets nest too deeply');
  });
});

test.each([
  ['end jump', 2, '"jump" cannot be read as a move'],
  ['8C>E', 1, '8C>E is illegal: it does not fit there'],
  ['8C>N end', 2, 'end is illegal: the round has ended'],
])('the first illegal move of %j is counted from 1', (moves, move, reason) => {
  const text = withFields({ rounds: [ROUND, { ...ROUND, moves }] });
  expect(refusal(text)).toEqual({ ok: false, round: 2, move, reason });
});

test.each([
  ['typed by a person', withRound({ hands: [' 8c, ', 'ks'], moves: ' 8c>n ' })],
  ['typed in full-width letters', withRound({ hands: ['８Ｃ，', 'ＫＳ'], moves: '８Ｃ＞Ｎ' })],
  ['with places in lower case', withRound({ piles: { n: '9h', e: '5c', s: 'qd', w: '3s' } })],
  ['with a byte-order mark', `\uFEFF${JSON.stringify(VALID)}`],
  ['with unknown fields', withFields({ note: 1, rounds: [{ ...ROUND, note: 2 }] })],
  ['with notes like fields', withRound({ notes: '', round: 1, n: 1, drawn: '5S', endedAt: '' })],
  ['with a note given twice', withFields({ note: 1 }).replace('"note"', '"note":0,"note"')],
  ['with its players in the first round too', withRound({ players: VALID.players })],
  ['with an unknown field in piles', withRound({ piles: { ...ROUND.piles, note: 3 } })],
  ['with its defaults spelled out', withFields({ rules: { preset: 'classic' }, teams: 0 })],
])('a record %s gives the same game', (_, text) => {
  expect(replayRecord(text)).toEqual(replayRecord(JSON.stringify(VALID)));
});

test.each([
  [
    ['Ann', 'Ben'],
    ['Ann', 'Ben'],
  ],
  [['Ann', 'Ben', 'Cleo'], VALID.players],
  ['Ann', VALID.players],
])('a game that counts for %j names %j, and its rounds their own players', (countsFor, players) => {
  const replay = replayRecord(withFields({ countsFor }));
  expect([replay.players, replay.rounds[0].players]).toEqual([players, VALID.players]);
});

test.each([
  [[1], [1]],
  ['Duke', []],
  [undefined, []],
])('computers given as %j are read as %j', (computers, seats) => {
  expect(replayRecord(withFields({ computers })).rounds[0].computers).toEqual(seats);
});

test('piles, stock and moves may be left out', () => {
  const { script } = readRecord(withFields({ rounds: [{ dealer: 0, hands: ['8C', 'KS'] }] }));
  const [{ deal, moves }] = script.rounds;
  expect([Object.values(deal.layout).flat(), deal.stock, moves]).toEqual([[], [], []]);
});

test.each([
  ['8C>N undo end', 'end'],
  ['8C>N end end 7D>N', '8C>N end end 7D>N'],
  ['end end', 'end end'],
  ['end KS>NE', 'end KS>NE'],
])('%j is recorded as %j, with every option spelled out', (moves, recorded) => {
  const game = play({ hands: '8C 7D | KS AD', moves });
  expect(recordGame(game, ['A', 'B'], [recordRound(game.round)])).toEqual({
    format: 1,
    rules: { ...CLASSIC, playOut: false },
    players: ['A', 'B'],
    teams: 0,
    rounds: [
      {
        dealer: 1,
        hands: ['8C 7D', 'KS AD'],
        piles: { N: '9H', E: '5C', S: 'QD', W: '3S', NE: '', SE: '', SW: '', NW: '' },
        stock: '',
        moves: recorded,
      },
    ],
  });
});

describe('a file', () => {
  const TEXT = withFields({ players: ['Zoë', 'South'] });
  const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16 LE', utf16()],
    ['UTF-16 BE', utf16().swap16()],
  ])('opens in %s', (_, bytes) => expect(replayFile(bytes)).toEqual(replayRecord(TEXT)));

  test.each([
    [{ cause: 'notText' }, Buffer.from(TEXT, 'latin1')],
    [{ cause: 'notText' }, Buffer.from('{}', 'utf16le')],
    [{ code: 'too-large' }, Buffer.alloc(MAX_RECORD_BYTES + 1, ' ')],
  ])('is refused with %j', (fault, bytes) => expect(replayFile(bytes).fault).toMatchObject(fault));
});

test('each step of a replay has the position in which it was made', () => {
  const setup = { hands: '8C 7D | KS AD', moves: '8C>N undo end' };
  const [round] = replayRecord(JSON.stringify(record(setup))).rounds;
  expect(stepsOf(round).map(({ before }) => before)).toEqual(
    ['', '8C>N', '8C>N undo'].map((moves) => play({ ...setup, moves })),
  );
});

test('stored rounds that list only some options are joined into a record that lists them all', () => {
  const game = play({ rules: { handSize: 5 }, hands: '7C | 7S' });
  const round = {
    ...recordGame(game, ['A', 'B'], [recordRound(game.round)]),
    rules: { handSize: 5 },
  };
  expect(joinRecords([round]).rules).toEqual({ ...CLASSIC, handSize: 5, playOut: false });
});
