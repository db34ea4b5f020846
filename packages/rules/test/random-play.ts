import fc from 'fast-check';
import {
  act,
  activeSeat,
  CHOICES,
  dealNextRound,
  END,
  largestHand,
  legalActions,
  lineUpProblem,
  MAX_PLAYERS,
  MIN_PLAYERS,
  pick,
  RANGES,
  range,
  SWITCHES,
  seededRandom,
  startGame,
  TEAM_COUNTS,
  teamsFit,
  turnStateOf,
} from '../src/index.ts';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const anyRules = fc.record({
  ...mapValues(CHOICES, (words) => fc.constantFrom(...words)),
  ...mapValues(RANGES, ([min, max]) => fc.integer({ min, max })),
  rounds: fc.option(fc.integer({ min: 1, max: 3 })),
  customValues: fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 14, maxLength: 14 }),
  ...Object.fromEntries(SWITCHES.map((option) => [option, fc.boolean()])),
});

const anySeating = fc
  .record({
    players: fc.integer({ min: MIN_PLAYERS, max: MAX_PLAYERS }),
    teams: fc.constantFrom(...TEAM_COUNTS),
  })
  .filter(teamsFit);

/** `passing` is how often in ten a player ends a turn early. Without it few rounds block. */
export const anyTable = fc
  .record({
    rules: anyRules,
    seating: anySeating,
    seed: fc.nat(),
    passing: fc.constantFrom(0, 0, 3, 9),
  })
  .map(({ rules, seating, ...rest }) => ({
    ...rest,
    seating: { ...seating },
    rules: { ...rules, handSize: Math.min(rules.handSize, largestHand(rules, seating.players)) },
  }));

/** The game after a legal action by the player on turn. */
export function after(game, action) {
  const outcome = act(game, activeSeat(game), action);
  if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.code}`);
  return outcome.game;
}

const MOST_ROUNDS = 3;
/** Far above the longest round that these players have played. */
const MOST_ACTIONS = 5000;

/** Every state of a game's first rounds, played at random, with undos. */
export function randomGame({ rules, seating, seed, passing }) {
  const random = seededRandom(seed);
  const states = [];
  let game = startGame(rules, seating, random);
  for (;;) {
    states.push(game);
    for (let count = 0; !game.round.ending; count += 1) {
      if (count === MOST_ACTIONS) throw new Error('The round does not end');
      const actions = legalActions(turnStateOf(game));
      const passes = actions.includes(END) && random(10) < passing;
      game = after(game, passes ? END : pick(actions, random));
      states.push(game);
    }
    if (game.winners || game.sheet.length === MOST_ROUNDS) return states;
    const leaving = range(game.seating.players).filter(() => random(5) === 0);
    const change = { leaving, joining: random(2) };
    game = dealNextRound(game, random, lineUpProblem(game, change) ? undefined : change);
  }
}
