/** Seat 0 can play cards, move piles and go out: `KH>NE 8C>N W>N 2D>W`, in that order. */
export const EASY_WIN = {
  hands: ['KH 8C 2D', 'QS JH 6H 4C AD'],
  piles: { N: '9H', E: '5C', S: 'QD', W: '7D' },
  stock: '3S 3H TC TD 9S 4S',
};

/** Six players, a 13-card pile and a 21-card hand. */
export const CROWDED = {
  rules: { scoring: 'chips', slipUnder: true },
  teams: 2,
  names: ['Ann', 'Bartholomew Winthrop', 'Grandma Cleo', 'Dev', 'Evangeline', 'Finn'],
  hands: [
    'KD QD QC JC JD TD TC 9C 9D 8D 8C 7C 7D 6D 6C 5C 5D 4D 4C 3C 2D',
    'KC',
    'AC',
    '3D',
    '2C',
    'AD',
  ],
  piles: {
    NW: 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS',
    NE: 'KH QS JH TS',
    N: '9H 8S 7H 6S 5H',
    E: '4S 3H',
    S: '2S',
  },
  stock: 'AH',
};

/** A game of partners in full swing, as the README shows it. */
export const IN_FULL_SWING = {
  rules: { preset: 'family', mustPlay: 'none' },
  teams: 2,
  names: ['Ann', 'Ben', 'Cleo', 'Dev'],
  earlier: [
    { hands: ['8C', 'QS 9D 6H', 'JC 2S', 'TH 7S 4D AC'], piles: { N: '9H' }, moves: '8C>N' },
    { dealer: 0, hands: ['QH 7C 3D', '5S', '9C 5D', '8D'], piles: { N: '6H' }, moves: '5S>N' },
  ],
  dealer: 0,
  hands: ['QH TD 6H 4S 3H AS', 'TS 9D 2C 2D AH AC', '6C 3D 3C 2H', 'JH 4H 2S AD 4D 3S 6D'],
  piles: { NW: 'KH QC JD', NE: 'KD QS', N: '7D', E: '5C', S: '9H 8C 7H', W: 'KC' },
  stock: '5H 5D 5S 8S KS QD JC JS TC TH 9C 9S 8D 8H 7C 7S',
  moves: 'TS>NW 9D>NW end 6C>S end 4H>E W>SW end',
};

/** The most that the rules allow: eight people with long names that are alike, and 20 cards in a hand. */
export const FULL_HOUSE = {
  rules: { scoring: 'chips', startingChips: 1000, slipUnder: true },
  names: [
    'Wilhelmina Westwoods',
    'Grandmother Margaret',
    'Grandmother Marjorie',
    'Christopher Robin II',
    'Christopher Robin IV',
    'Wolfeschlegelsteinha',
    'Wolfeschlegelsteinho',
    'Bartholomew Winthrop',
  ],
  faces: ['👩🏼', '👵🏼', '👵🏼', '👦🏽', '👦🏽'],
  hands: [
    'KD QD QC JC JD TD TC 9C 9D 8D 8C 7C 7D 6D 6C 5C 5D 4D 4C 3C',
    'KC QD QC JC JD TD TC 9C 9D 8D 8C 7C',
    ...['AC', '3D', '2C', 'AD', '2D', 'KS'],
  ],
  piles: CROWDED.piles,
  stock: 'AH',
};
