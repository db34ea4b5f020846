// A table as the first release saved it. Every later release must open it and play on.
import { replayRecord } from '@kings-corner/rules/records';
import Libsql from 'libsql';
import { expect } from 'vitest';
import { personAt } from '../support/device.ts';
import { settled, visitor } from '../support/table.ts';
import { fixture } from './format-dumps.ts';

export const SAVED_CODE = 'FQJRQ486';

export function loadDump(file) {
  const database = new Libsql(file);
  database.exec(fixture('format-1.sql'));
  return database;
}

export async function fetchGame(url, game) {
  const response = await fetch(`${url}/api/tables/${SAVED_CODE}/games/${game}`);
  return replayRecord(await response.text()).rounds.at(-1).game;
}

/** Gives Ann and Ben, back in their seats with the secrets they had. */
export async function expectAsSaved(url) {
  const ann = await visitor(url, SAVED_CODE, 'secret-of-Ann-in-format-1');
  const ben = await visitor(url, SAVED_CODE, 'secret-of-Ben-in-format-1');
  expect(ann.room).toMatchObject({
    name: 'Friday night',
    you: ann.room.owner,
    people: [{ name: 'Ann', won: 1 }, { name: 'Ben', won: 0 }, { name: 'Zoë' }],
    seats: [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Duke', bot: 'normal' }],
    settings: { timer: 90 },
    game: { number: 2, round: 2, sheet: [[43, 63, 44]], rules: { scoring: 'chips', jokers: true } },
  });
  expect(ann.state.play).toMatchObject({
    turn: 1,
    hand: 'TD TC 8S 8D 7H',
    piles: { N: '7D', E: '5S', S: '9C 8H', W: '2C AH', NE: '*Kr QC', SE: 'KH', SW: 'KC', NW: '' },
    log: ['AH>W *Kr>NE +?', 'KH>SE QC>NE 8H>S +TC', 'KC>SW'],
    stock: 27,
    totals: [42, 62, 43],
    pot: 3,
  });
  expect(ben.state.play.hand).toBe('QD 6H 5C 3C 2D AS');
  expect(ann.state.chat).toMatchObject([
    { name: 'Ben', text: 'Again? It’s "early" 🃏' },
    { name: 'Ann', nudged: ben.id },
  ]);

  const { games } = await (await fetch(`${url}/api/tables/${SAVED_CODE}/history`)).json();
  expect(games).toMatchObject([{ teams: [{ total: 0 }, { total: 11 }, { total: 21 }] }]);
  expect(await fetchGame(url, 1)).toMatchObject({ totals: [0, 11, 21], winners: [0] });

  const devices = [await personAt(url, 'Annie', ann), await personAt(url, 'Ben', ben)];
  expect(await Promise.all(devices.map((device) => device.do('record')))).toMatchObject([
    { games: 1, wins: 1, cardsLeft: null, rivals: [{ name: 'Ben' }, { bot: 'normal' }] },
    { games: 1, wins: 0 },
  ]);

  await ben.play('undo KC>SW');
  await settled([ann, ben]);
  return [ann, ben];
}
