import { describe, expect, test } from 'vitest';
import {
  act,
  compulsoryMoves,
  dutyOf,
  END,
  formatAction,
  legalActions,
  turnStateOf,
} from '../src/index.ts';
import { cardsOf, KING_TO_TWO, play, verdict } from './table.ts';

// Unless a row changes them, the sides are N: 9H, E: 5C, S: QD, W: 3S.

describe('what is legal', () => {
  // biome-ignore format: a table
  test.each([
    ['one lower, other color',         '8C 2D',    '',                  '8C>N',             'ok'],
    ['the same color',                 '8D 2D',    '',                  '8D>N',             'does-not-fit'],
    ['two lower',                       '7C 2D',    '',                  '7C>N',             'does-not-fit'],
    ['one higher',                      'TC 2D',    '',                  'TC>N',             'does-not-fit'],
    ['a king on an ace',                'KC 2D',    'N: AH',             'KC>N',             'does-not-fit'],
    ['an ace on a king',                'AC 2D',    'N: KH',             'AC>N',             'does-not-fit'],
    ['a card not held',                 '8S 2D',    '',                  '8C>N',             'card-not-held'],
    ['any card into a gap',             '7C 2D',    'W:',                '7C>W',             'ok'],
    ['a king into a gap',               'KC 2D',    'W:',                'KC>W',             'ok'],
    ['a king into a corner',            'KC 2D',    '',                  'KC>SW',            'ok'],
    ['a queen into an empty corner',    'QC 2D',    '',                  'QC>SW',            'corner-needs-king'],
    ['a queen on a corner king',        'QC 2D',    'SW: KH',            'QC>SW',            'ok'],
    ['a king into a taken corner',      'KC 2D',    'SW: KH',            'KC>SW',            'does-not-fit'],
    ['a pile by its base',              '2D',       'W: 8S 7D',          'W>N',              'ok'],
    ['a pile by its top',               '2D',       'W: 9D 8S',          'W>N',              'does-not-fit'],
    ['a pile onto a corner',            '2D',       'NE: KS',            'S>NE',             'ok'],
    ["a king's pile into a corner",     '2D',       'W: KS QH',          'W>NE',             'ok'],
    ['another pile into a corner',      '2D',       '',                  'S>NE',             'corner-needs-king'],
    ['a pile onto itself',              '2D',       '',                  'N>N',              'does-not-fit'],
    ['a pile into a gap',               '2D',       'W:',                'N>W',              'pile-into-gap'],
    ['a gap as a pile',                 '2D',       'W:',                'W>N',              'no-pile-there'],
    ['a corner to a corner',            '2D',       'NE: KS',            'NE>SE',            'corner-stays'],
    ['a slip',                          'TS 2D',    'W:',                'TS<N',             'ok'],
    ['two slips on one gap',            'TS JD 2D', 'W:',                'TS<N JD<N',        'ok'],
    ['a slip under a long pile',        'TS 2D',    'N: 9H 8C | W:',     'TS<N',             'ok'],
    ['a slip with no gap',              'TS 2D',    '',                  'TS<N',             'slip-needs-gap'],
    ['a misfit slip with no gap',       '2D TS',    '',                  '2D<N',             'does-not-fit'],
    ['a slip once the gap is filled',   'TS 2D',    'W:',                '2D>W TS<N',        'slip-needs-gap'],
    ['a slip of the same color',       'TD 2D',    'W:',                'TD<N',             'does-not-fit'],
    ['a slip under a gap',              'TS 2D',    'W:',                'TS<W',             'no-pile-there'],
    ['a slip under a corner',           'TS 2D',    'W: | NE: KH',       'TS<NE',            'slip-under-corner'],
    ['a slip of a card not held',       '2D',       'W:',                'TS<N',             'card-not-held'],
    ['a joker as a card that fits',     '* 2D',     '',                  '*8b>N',            'ok'],
    ['a joker as one that does not',    '* 2D',     '',                  '*8r>N',            'does-not-fit'],
    ['a joker not held',                '8C 2D',    '',                  '*8b>N',            'card-not-held'],
    ['a joker slipped',                 '* 2D',     'W:',                '*Tb<N',            'ok'],
    ['a joker stays as declared',       '* 7S',     '',                  '*8b>N 7S>N',       'does-not-fit'],
    ['a joker king shuts a corner',     '* KC',     '',                  '*Kr>NE KC>NE',     'does-not-fit'],
    ["a joker's pile",                  '2D',       'W: *Kb QH',         'W>NE',             'ok'],
    ['undo at the start of a turn',     '8C 2D',    '',                  'undo',             'nothing-to-undo'],
    ['one undo too many',               '8C 2D',    '',                  '8C>N undo undo',   'nothing-to-undo'],
    ['undo into the last turn',         '8C 2D',    '',                  '8C>N end undo',    'nothing-to-undo'],
    ['undo after going out',            '8C',       '',                  '8C>N undo',        'round-over'],
    ['a move the last player missed',   '2D',       'W: 8S',             'end W>N',          'ok'],
  ])('%s', (_, hand, piles, moves, expected) => {
    const rules = { slipUnder: true, jokers: true };
    expect(verdict({ rules, hands: `${hand} | AD`, piles, moves })).toBe(expected);
  });

  test('a slip without slipUnder', () => {
    expect(verdict({ hands: 'TS | AD', piles: 'W:', moves: 'TS<N' })).toBe('slip-not-allowed');
  });

  test('a turn that is not yours', () => {
    expect(act(play({ hands: '8C | AD' }), 1, END)).toEqual({ ok: false, code: 'not-your-turn' });
  });
});

describe('where the cards go', () => {
  // biome-ignore format: a table
  test.each([
    ['8C>N',                '',             { N: '9H 8C', hands: '* TS | AD' }],
    ['TS<N',                'W:',           { N: 'TS 9H', W: '', hands: '* 8C | AD' }],
    ['*8b>N',               '',             { N: '9H *8b', hands: 'TS 8C | AD' }],
    ['W>N',                 'W: 8S 7D',     { N: '9H 8S 7D', W: '' }],
    ['*8b>N undo',          '',             { N: '9H', hands: '* TS 8C | AD' }],
    ['W>N TS<N undo',       'W: 8S 7D',     { N: '9H 8S 7D', W: '' }],
    ['W>N TS<N undo undo',  'W: 8S 7D',     { N: '9H', W: '8S 7D' }],
    ['8C>N end W>E undo',   'W: 4D',        { N: '9H 8C', E: '5C', W: '4D' }],
  ])('%s', (moves, piles, expected) => {
    const rules = { slipUnder: true, jokers: true };
    expect(cardsOf(play({ rules, hands: '8C TS * | AD', piles, moves }))).toMatchObject(expected);
  });

  test('a complete corner stays', () => {
    const game = play({ hands: 'AS 2D | AD', piles: `NE: ${KING_TO_TWO}`, moves: 'AS>NE end' });
    expect(cardsOf(game).NE).toBe(`${KING_TO_TWO} AS`);
  });
});

describe('compulsory play', () => {
  const NO_CORNER = 'NE: KD | SE: KH | SW: KS | NW: *Kb';

  // biome-ignore format: a table
  test.each([
    ['none',  'KC 8C',  '',                  ''],
    ['kings', 'KC 8C',  '',                  'KC>NE KC>SE KC>SW KC>NW'],
    ['kings', '8C',     '',                  ''],
    ['kings', '*',      '',                  ''],
    ['kings', 'KC',     `${NO_CORNER} | W:`, ''],
    ['all',   '8C 7C',  '',                  '8C>N'],
    ['all',   'KC 8C',  'NE: KD | SE: KH',   'KC>SW KC>NW'],
    ['all',   'KC',     `${NO_CORNER} | W:`, 'KC>W'],
    ['all',   '7C',     'W:',                '7C>W'],
    ['all',   '* 7C',   '',                  ''],
    ['all',   '7C',     'W: 8S',             ''],
  ])('%s, holding %s with %j', (mustPlay, hand, piles, expected) => {
    // The stock's 8S would fit, but the check comes before the draw.
    const stock = piles.includes('8S') ? '' : '8S';
    const setup = { rules: { mustPlay, jokers: true }, hands: `${hand} | AD`, piles, stock };
    expect(compulsoryMoves(turnStateOf(play(setup))).map(formatAction).join(' ')).toBe(expected);
    expect(verdict({ ...setup, moves: 'end' })).toBe(expected ? 'must-play' : 'ok');
  });
});

describe('the list of legal actions', () => {
  // biome-ignore format: a table
  test.each([
    ['7C',     '',        '',      'end'],
    ['8C 4D',  'W: 4H',   '',      '8C>N 4D>E W>E end'],
    ['8C 7C',  '',        '8C>N',  'undo end'],
    ['TS',     'W:',      '',      'TS>W TS<N end'],
    ['* *',    'NE: KD | SE: KH | SW: KS QH | NW: KC',  '',  '*2r>W *4r>E *8b>N *Jb>S *Jb>SW *Qr>NW *Qb>NE *Qb>SE S>NW end'],
  ])('holding %s with %j after %j', (hand, piles, moves, expected) => {
    const rules = { slipUnder: true, jokers: true };
    const game = play({ rules, hands: `${hand} | AD`, piles, moves });
    expect(legalActions(turnStateOf(game)).map(formatAction).join(' ')).toBe(expected);
  });
});

// biome-ignore format: a table
test.each([
  [{},                    '7C 2H | AS', 'W:', 'gap',  '7C>W 2H>W'],
  [{},                    '7C 7C | AS', 'W:', 'gap',  '7C>W'],
  [{},                    '8C | AS',    '',   null,   ''],
  [{},                    '* | AS',     'W:', null,   ''],
  [{ mustPlay: 'kings' }, 'KS 7C | AS', 'W: | NE: KD | SE: KC | SW: KH', 'king', 'KS>NW'],
  [{ mustPlay: 'all' },   '8C | AS',    'W:', 'card', '8C>N 8C>W'],
])('with gaps to fill and %j, the hands %s and the piles %j', (changes, hands, piles, kind, moves) => {
  const rules = { mustFillGaps: true, jokers: true, twoPacksFrom: 2, ...changes };
  const duty = dutyOf(turnStateOf(play({ rules, hands, piles })));
  expect([duty?.kind ?? null, duty?.moves.map(formatAction).join(' ') ?? '']).toEqual([kind, moves]);
  expect(verdict({ rules, hands, piles, moves: 'end' })).toBe(kind ? 'must-play' : 'ok');
});
