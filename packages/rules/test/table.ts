import {
  act,
  activeSeat,
  formatCards,
  formatLayout,
  parseAction,
  splitList,
} from '../src/index.ts';
import { replayRecord } from '../src/records/index.ts';

/** A corner that lacks only a black ace. */
export const KING_TO_TWO = 'KS QH JC TD 9S 8D 7C 6H 5S 4D 3C 2H';

const PILES = 'N: 9H | E: 5C | S: QD | W: 3S';

function pilesOf(text) {
  const piles = text.split('|').filter((pile) => pile !== '');
  return Object.fromEntries(piles.map((pile) => pile.trim().split(':')));
}

/**
 * A round in short: `hands` as "8C 7D | AS", and `piles` as changes to the four usual sides, such
 * as "W: | NE: KD". The last seat deals, so seat 0 starts.
 */
function round({ hands, piles = '', ...rest }) {
  const list = hands.split('|');
  return {
    dealer: list.length - 1,
    hands: list,
    piles: { ...pilesOf(PILES), ...pilesOf(piles) },
    ...rest,
  };
}

export function record({ rules, teams, ...only }, rounds = [only]) {
  const dealt = rounds.map(round);
  const players = dealt[0].hands.map((_, seat) => `Seat ${seat}`);
  return { format: 1, rules, teams, players, rounds: dealt };
}

/** The game after a record's last move. */
export function play(setup, rounds?) {
  const replay = replayRecord(JSON.stringify(record(setup, rounds)));
  if (!replay.ok) throw new Error(JSON.stringify(replay));
  return replay.rounds.at(-1).game;
}

/** "ok" or the refusal's code for the last of `moves`. Those before it must be legal. */
export function verdict({ moves, ...setup }) {
  const list = splitList(moves);
  const game = play({ ...setup, moves: list.slice(0, -1).join(' ') });
  const outcome = act(game, activeSeat(game), parseAction(list.at(-1)));
  return outcome.ok ? 'ok' : outcome.code;
}

export function cardsOf({ round }) {
  return {
    hands: round.hands.map(formatCards).join(' | '),
    stock: formatCards(round.stock),
    ...formatLayout(round.layout),
  };
}
