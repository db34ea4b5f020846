import { LIMITS } from '@kings-corner/protocol';
import { newRoom } from '@kings-corner/room';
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
import { nextVersion } from '../../../../packages/room/src/versions.ts';
import { CODE } from './writes.ts';

const RULES = { preset: 'family', jokers: true };
const MATCH = {
  last: 'a',
  lastAt: 1,
  turnStartedAt: 1,
  plan: [],
  botSeed: 1,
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

/** Every version of a room, from its lobby to the end of a round of random actions and some chat. */
export function playedRound(seed, name = 'Ann') {
  const random = seededRandom(seed);
  const rooms = [{ ...newRoom(CODE, name, RULES, 0), version: 1, setupVersion: 1 }];
  const add = (changes) =>
    rooms.push(nextVersion(rooms.at(-1), { ...rooms.at(-1), ...changes }, 0));
  let game = startGame(resolveRules(RULES, 5), { players: 5, teams: 0 }, random);
  add({ match: { ...MATCH, game } });
  for (let moves = 0; !game.round.ending; moves += 1) {
    game = act(game, activeSeat(game), pick(legalActions(turnStateOf(game)), random)).game;
    // A program may use an id again as soon as it is forgotten.
    const receipt = `m1 ${moves % (LIMITS.movesAhead + 1)}`;
    const recentMoves = [...rooms.at(-1).recentMoves, receipt].slice(-LIMITS.movesAhead);
    add({ match: { ...MATCH, game }, recentMoves });
    if (random(5) === 0) add({ chatCount: moves });
  }
  return rooms;
}
