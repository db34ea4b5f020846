import { PLAY_FIELDS } from '@kings-corner/room';
import { expect, test } from 'vitest';
import { formatPlay, formatSetup, parseDocument } from '../../src/store/room-document.ts';
import { formatLog, hasNewLog } from '../../src/store/room-log.ts';
import { playedRound } from './played-round.ts';

const hasNewSetup = (room) => room.setupVersion === room.version;

function stored(room, before) {
  return {
    version: room.version,
    setup: hasNewSetup(room) ? formatSetup(room) : before.setup,
    log: hasNewLog(room) ? formatLog(room) : before.log,
    play: formatPlay(room),
  };
}

test.each(['Ann', 'Zoë', '李 👨‍👩‍👧‍👦', '"\\u2019'])(
  'the room of %s reads back the same in the lobby and after each action of a round',
  (name) => {
    const rooms = playedRound(name.length, name);
    expect(rooms.filter(hasNewSetup)).toEqual([rooms[0], rooms[1], rooms.at(-1)]);
    let texts = {};
    for (const room of rooms) {
      texts = stored(room, texts);
      expect(parseDocument(texts)).toEqual(room);
    }
  },
);

test('a move writes a few turns and receipts, however long the round has gone on', () => {
  const rooms = playedRound(14);
  const tails = rooms.map((room) => JSON.parse(formatPlay(room).slice(8)).tail);
  expect(rooms.at(-1).match.game.round.turns.length).toBeGreaterThan(15);
  expect(Math.max(...tails.map(({ turns }) => turns.length))).toBe(8);
  expect(Math.max(...tails.map(({ recentMoves }) => recentMoves.length))).toBe(7);
  expect(rooms.filter(hasNewLog).length).toBeLessThan(rooms.length / 8 + 3);
});

test('a room is damaged if its log is missing, or stops short of its play', () => {
  const rooms = playedRound(14);
  const texts = rooms.reduce((before, room) => stored(room, before), {});
  for (const log of ['', formatLog(rooms[5])]) expect(parseDocument({ ...texts, log })).toBeNull();
});

// A move writes only the play, so a field that changes sides is lost unless a migration carries it.
test('format 3 splits a room into these fields of play, and its setup', () => {
  expect(PLAY_FIELDS).toEqual({
    room: ['usedAt', 'awaitedActedAt', 'notices', 'chatCount', 'recentMoves', 'recentChat'],
    match: ['last', 'lastAt', 'turnStartedAt', 'plan'],
    game: ['totals', 'pot'],
    round: ['hands', 'layout', 'stock', 'turns', 'fines', 'payments', 'ending'],
  });
});
