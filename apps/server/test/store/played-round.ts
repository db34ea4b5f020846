import { LIMITS } from '@kings-corner/protocol';
import { dealtRoom, newRoom } from '@kings-corner/room';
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
const PLAYERS = Array(5).fill({ level: 'normal' });

/** Every version of a room, from its lobby to the end of a round of random actions and some chat. */
export function playedRound(seed, name = 'Ann') {
  const random = seededRandom(seed);
  const rooms = [{ ...newRoom(CODE, name, RULES, 0), version: 1, setupVersion: 1 }];
  const add = (changes) =>
    rooms.push(nextVersion(rooms.at(-1), { ...rooms.at(-1), ...changes }, 0));
  let game = startGame(resolveRules(RULES, 5), { players: 5, teams: 0 }, random);
  const { match } = dealtRoom(CODE, { players: PLAYERS, game }, 0, seededRandom(seed));
  add({ match });
  for (let moves = 0; !game.round.ending; moves += 1) {
    game = act(game, activeSeat(game), pick(legalActions(turnStateOf(game)), random)).game;
    // A program may use an id again as soon as it is forgotten.
    const receipt = `m1 ${moves % (LIMITS.movesAhead + 1)}`;
    const recentMoves = [...rooms.at(-1).recentMoves, receipt].slice(-LIMITS.movesAhead);
    add({ match: { ...match, game }, recentMoves });
    if (random(5) === 0) add({ chatCount: moves });
  }
  return rooms;
}
