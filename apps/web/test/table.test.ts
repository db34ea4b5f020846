import { viewOf } from '@kings-corner/rules';
import { replayRecord } from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { piecesOf } from '../src/base/cards/pieces.ts';
import { deedSentence, deedsSince, roundLog, turnsMissed } from '../src/base/words/log.ts';
import { gameHeadline, handWorking, whyOver } from '../src/base/words/results.ts';
import { carriedOver, endTurn, lift, put, tapPlace } from '../src/screens/table/input/turn.ts';
import { remarkText } from '../src/screens/table/remarks.ts';
import { soundsOf } from '../src/screens/table/sounds.ts';

function viewAfter(moves, rules = {}) {
  const round = {
    dealer: 1,
    hands: ['8C 7H 6D KS TS', '6S 5H QC'],
    piles: { N: '9H', E: '5C', S: '4S', W: 'AD' },
    stock: '2C 2D 2H 2S',
    moves,
  };
  const record = { format: 1, rules, players: ['Ann', 'Ben'], rounds: [round] };
  return viewOf(replayRecord(JSON.stringify(record)).rounds[0].game, 0);
}

function situationAfter(moves, rules = {}) {
  const view = viewAfter(moves, rules);
  return { view, deal: '1.1', mayMove: view.turn === 0, hasHelp: true };
}

const told = (deeds) =>
  deeds.map((deed) => deedSentence({ isYou: false, name: 'Al' }, deed)).join(' ');

test('the log tells each turn in whole sentences, and names only one’s own draws', () => {
  const log = roundLog(viewAfter('8C>N 7H>N end 6S>N 5H>N S>N end end'));
  expect(log.map(({ deeds }) => told(deeds))).toEqual([
    'Al played the eight of clubs on the top pile. Al played the seven of hearts on the top pile. Al drew the two of clubs.',
    'Al played the six of spades on the top pile. Al played the five of hearts on the top pile. Al put the bottom pile on the top pile. Al drew a card.',
    'Al passed. Al drew the two of hearts.',
    '',
  ]);
});

test.each([
  ['8C>N 7H>N end 6S>N 5H>N S>N end', {}, ['6S', '5H', '4S', '2C']],
  ['8C>N 7H>N end 6S>N end end', {}, ['2H']],
  ['8C>N 7H>N end 6S>N end', { draw: 'start' }, ['6S', '2H']],
  ['8C>N 7H>N end 6S>N 5H>N S>N end 2H>S', { draw: 'start' }, ['6S', '5H', '4S']],
])('after %s with %j, what is new is %j', (moves, rules, fresh) => {
  const view = viewAfter(moves, rules);
  const { piles, held } = piecesOf(view);
  const all = [...Object.values(piles).flat(), ...held(0, view.hand)];
  expect(all.filter(({ isFresh }) => isFresh).map(({ card }) => card)).toEqual(fresh);
});

test.each([
  [{ card: '7H' }, 'E', 'A red 7 needs a black 8.'],
  [{ card: 'KS' }, 'N', 'A king goes in an empty corner, or in a gap.'],
  [{ card: '8C' }, 'NE', 'Only a king can open a corner.'],
  [{ card: '8C' }, 'W', 'Nothing goes on an ace.'],
  [{ card: '6D' }, 'E', 'You can slip a card under only while there is a gap.'],
  [{ from: 'E' }, 'N', 'This pile starts with a black 5, so it needs a red 6.'],
])('%j cannot go to %s: %s', (selection, place, reason) => {
  const situation = situationAfter('', { slipUnder: true });
  expect(remarkText(situation, put(situation, selection, place).remark)).toBe(reason);
});

test.each([
  ['8C>N 7H>N', { card: '7H' }, 'N', 'covered'],
  ['8C>N 7H>N end 6S>N 5H>N S>N end KS>S', { from: 'S' }, 'N', 'kingPile'],
  ['8C>N 7H>N end 6S>N 5H>N S>N end', { from: 'E' }, 'S', 'pileIntoGap'],
  ['end', { card: '8C' }, 'N', 'notYourTurn'],
])('after %s, %j is refused at %s as %s', (moves, selection, place, code) => {
  expect(put(situationAfter(moves), selection, place).remark.code).toBe(code);
});

test('a pile is picked up, put down or laid open by taps, and a corner never moves', () => {
  const situation = situationAfter('KS>NE');
  const lifted = tapPlace(situation, {}, 'E');
  expect(lifted).toEqual({ selection: { from: 'E' } });
  expect(tapPlace(situation, lifted, 'E')).toEqual({});
  expect(tapPlace(situation, {}, 'NE')).toEqual({ spread: 'NE' });
  expect(lift(situation, 'NE')).toEqual({ remark: { code: 'cornerStays' } });
  expect(tapPlace(situation, { selection: { card: '8C' } }, 'N').action).toEqual({
    kind: 'play',
    face: '8C',
    to: 'N',
  });
});

test('ending a turn asks about a playable card, unless help is off', () => {
  expect(endTurn(situationAfter(''))).toEqual({ overlooked: 'KS' });
  expect(endTurn({ ...situationAfter(''), hasHelp: false })).toEqual({ action: { kind: 'end' } });
});

test('a card stays up while others play, and is put down when one’s own turn ends', () => {
  const up = { selection: { id: 'x', card: '8C' } };
  expect(carriedOver(up, situationAfter('end'), situationAfter('end end'))).toEqual(up);
  expect(carriedOver(up, situationAfter(''), situationAfter('end'))).toEqual({});
});

test('a hand’s count groups cards of one value', () => {
  expect(handWorking(viewAfter('').rules, ['KS', '9H', '4C', 'AD'])).toBe('10 + 3 × 1');
});

test.each([
  ['8C>N', '8C>N 7H>N', 'Al played the seven of hearts on the top pile.'],
  ['8C>N 7H>N', '', 'Al took back some moves.'],
  ['8C>N', 'KS>NE', 'Al took back a move. Al played the king of spades in the top-right corner.'],
])('from %j to %j, the news is %j', (before, after, news) => {
  const [known, deeds] = [before, after].map((moves) => roundLog(viewAfter(moves))[0].deeds);
  expect(told(deedsSince(known, deeds))).toBe(news);
});

const mark = (by, move = 0, name = 'Al') => ({ turn: 0, move, by, name, bot: null });

test.each([
  [
    '8C>N end',
    [mark('standIn')],
    'Al’s stand-in played the eight of clubs on the top pile. Al’s stand-in drew the two of clubs.',
  ],
  ['end', [mark('timer')], 'Time ran out for Al. Al drew the two of clubs.'],
  [
    '8C>N KS>NE',
    [mark('timer', 1)],
    'Al played the eight of clubs on the top pile. Time ran out for Al. The timer played the king of spades in the top-right corner.',
  ],
  [
    '8C>N 7H>N',
    [mark('predecessor', 0, 'Jo'), mark('player', 1)],
    'Jo played the eight of clubs on the top pile. Al played the seven of hearts on the top pile.',
  ],
])('after %s marked %j, the log says who really played', (moves, marks, text) => {
  expect(told(roundLog(viewAfter(moves), marks)[0].deeds)).toBe(text);
});

test('whoever returns is shown all that happened since they last played', () => {
  const view = viewAfter('8C>N 7H>N end 6S>N end');
  const marks = [mark('standIn', 1)];
  const fresh = piecesOf(view, {}, marks).piles.N.filter(({ isFresh }) => isFresh);
  expect(fresh.map(({ card }) => card)).toEqual(['7H', '6S']);
  expect([turnsMissed(view, marks), turnsMissed(view, [])]).toEqual([1, 0]);
});

test('a pile whose top alone would fit is told that it moves whole', () => {
  const situation = situationAfter('');
  const view = { ...situation.view, layout: { ...situation.view.layout, E: ['9D', '8S'] } };
  const { remark } = put({ ...situation, view }, { from: 'E' }, 'N');
  expect(remarkText(situation, remark)).toBe('A pile moves whole, so its red 9 needs a black 10.');
});

test.each([
  ['none', /^The stock is empty, so you cannot pass .* could still play the king of spades/],
  ['all', /^First you must play the king of spades/],
])('with the stock empty and mustPlay %s, a pass is told why not', (mustPlay, text) => {
  const { view, ...rest } = situationAfter('', { playOut: true, mustPlay });
  const situation = { ...rest, view: { ...view, stockSize: 0 } };
  expect(remarkText(situation, endTurn(situation).remark)).toMatch(text);
});

test('a gap that must be filled is named, and no one card', () => {
  const situation = situationAfter('', { mustFillGaps: true });
  const view = { ...situation.view, layout: { ...situation.view.layout, S: [] } };
  expect(endTurn({ ...situation, view })).toEqual({ remark: { code: 'fillGap' } });
});

test.each([
  ['target', [4, 25, 9], [0], 'You win! Ben reached 25. Lowest score wins.'],
  ['target', [4, 27, 9], [0], 'You win! Ben reached 27. The game was to 25. Lowest score wins.'],
  [
    'lastRound',
    [9, 3, 3],
    [1, 2],
    'A shared win: Ben and Cy Cy called the last round. It is a tie, on 3 points.',
  ],
  ['rounds', [9, 3, 5], [1], 'Ben wins! All 3 rounds have been played. Lowest score wins.'],
])('a game that ends by %s at %j says so', (ending, totals, winners, text) => {
  const cast = { names: ['Ann', 'Ben', 'Cy'], seating: { players: 3, teams: 0 }, seat: 0 };
  const rules = { ...viewAfter('').rules, rounds: 3 };
  const game = { rules, sheet: [totals], winners, ending, lastRoundBy: 'Cy' };
  expect(`${gameHeadline(cast, winners)} ${whyOver(cast, game)}`).toBe(text);
});

test('a shared win names the reader first', () => {
  const cast = { names: ['Ann', 'Ben', 'Cy'], seating: { players: 3, teams: 0 }, seat: 2 };
  expect(gameHeadline(cast, [1, 2])).toBe('A shared win: You and Ben');
});

test.each([
  ['', '8C>N', ['card']],
  ['', 'KS>NE', ['card', 'king']],
  ['8C>N 7H>N end 6S>N 5H>N', '8C>N 7H>N end 6S>N 5H>N S>N', ['slide']],
  ['8C>N', '8C>N end', ['draw']],
  ['8C>N', '8C>N', []],
])('from %j to %j, one hears %j', (before, after, sounds) => {
  const game = { number: 1, round: 1, result: null, winners: null };
  const [was, now] = [before, after].map((moves) => ({ game, view: viewAfter(moves) }));
  expect(soundsOf(was, now)).toEqual(sounds);
});
