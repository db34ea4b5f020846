import { newRoom, PLAY_FIELDS } from '@kings-corner/room';
import {
  act,
  activeSeat,
  legalActions,
  pick,
  resolveRules,
  seededRandom,
  startGame,
  turnStateOf,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { nextVersion } from '../../../../packages/room/src/versions.ts';
import { formatPlay, formatSetup, parseDocument } from '../../src/store/room-document.ts';

function readBack(room, setup = formatSetup(room)) {
  return parseDocument({ version: room.version, setup, play: formatPlay(room) });
}

test.each(['Ann', 'Zoë', '李 👨‍👩‍👧‍👦', '"\\u2019'])(
  'the room of %s reads back the same in the lobby and after each action of a round',
  (name) => {
    const random = seededRandom(1);
    const rules = { preset: 'family', jokers: true };
    const lobby = newRoom('CFHJKLMQ', name, rules, 0);
    expect(readBack(lobby)).toEqual(lobby);

    let game = startGame(resolveRules(rules, 3), { players: 3, teams: 0 }, random);
    const history = {
      spentMs: 0,
      reminded: false,
      nudgedAt: null,
      missed: 0,
      neglectedSince: {},
      holders: [],
      closedSeats: [],
      turnsCounted: 0,
      playedBy: null,
      countsFor: null,
      marks: [],
      lastRoundBy: null,
    };
    let [saved, setup] = [lobby, null];
    while (!game.round.ending) {
      game = act(game, activeSeat(game), pick(legalActions(turnStateOf(game)), random)).game;
      const match = {
        game,
        last: 'a',
        lastAt: 1,
        turnStartedAt: 1,
        plan: [],
        botSeed: 1,
        ...history,
      };
      const room = nextVersion(saved, { ...saved, match }, 0);
      const hasNewSetup = room.setupVersion === room.version;
      expect(hasNewSetup).toBe(saved === lobby || game.round.ending !== null);
      [saved, setup] = [room, hasNewSetup ? formatSetup(room) : setup];
      expect(readBack(room, setup)).toEqual(room);
    }
  },
);

// A move writes only the play, so a field that changes sides is lost unless a migration carries it.
test('format 3 splits a room into these fields of play, and its setup', () => {
  expect(PLAY_FIELDS).toEqual({
    room: ['usedAt', 'awaitedActedAt', 'notices', 'chatCount', 'recentMoves', 'recentChat'],
    match: ['last', 'lastAt', 'turnStartedAt', 'plan'],
    game: ['totals', 'pot'],
    round: ['hands', 'layout', 'stock', 'turns', 'fines', 'payments', 'ending'],
  });
});
