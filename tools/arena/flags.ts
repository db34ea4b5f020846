import { parseArgs } from 'node:util';
import {
  type HouseRules,
  MAX_PLAYERS,
  MIN_PLAYERS,
  PRESETS,
  type Seating,
  TEAM_COUNTS,
  teamsFit,
} from '@kings-corner/rules';
import { PLAYER_NAMES, type PlayerName } from './players.ts';

export const USAGE = `Usage: npm run arena -- [options]

Plays seeded games between computer players, with seats rotated.

  --bot NAME        the player or team to measure (hard)
  --against NAME    everyone else (normal)
  --beside FOLDER   everyone else is the Hard of that checkout
  --preset NAME     ${PRESETS.join(', ')} (classic)
  --jokers          play with jokers
  --two-packs       use two packs, however few play
  --players N       ${MIN_PLAYERS} to ${MAX_PLAYERS} (three tables: two, four, and four as partners)
  --teams N         ${TEAM_COUNTS.join(', ')}; needs --players (0: everyone alone)
  --games N         games at each table (100)
  --seed N          the same seed gives the same games (1)
  -h, --help        show this

Or one of these, which take only --seed:

  --random-rules N  play N rounds under random rules with all the players,
                    and fail at an illegal move or a stall
  --coach N         measure the coach on N rounds between Normal and Hard
  --daily DATE      try Today's deals again, and from DATE on replace those that
                    skill does not decide; takes no --seed

Players: ${PLAYER_NAMES.join(', ')}`;

export interface MatchFlags {
  readonly task: 'match';
  readonly bot: PlayerName;
  readonly against: PlayerName;
  readonly beside: string | undefined;
  readonly house: HouseRules;
  readonly seatings: readonly Seating[];
  readonly games: number;
  readonly seed: number;
}

const OTHER_TASKS = ['random-rules', 'coach', 'daily'] as const;

export type Flags =
  | MatchFlags
  | { readonly task: 'random-rules' | 'coach'; readonly count: number; readonly seed: number }
  | { readonly task: 'daily'; readonly since: string }
  | { readonly task: 'help' };

const MOST_GAMES = 1_000_000;
const USUAL_SEATINGS: readonly Seating[] = [
  { players: 2, teams: 0 },
  { players: 4, teams: 0 },
  { players: 4, teams: 2 },
];

function oneOf<Choice>(flag: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => String(each) === text);
  if (choice !== undefined) return choice;
  throw new Error(`--${flag} must be one of ${choices.join(', ')}, not ${JSON.stringify(text)}`);
}

function within(flag: string, text: string, least: number, greatest: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= greatest) return number;
  const wanted = `a whole number from ${least} to ${greatest}`;
  throw new Error(`--${flag} must be ${wanted}, not ${JSON.stringify(text)}`);
}

/** A date has begun somewhere this long before it does by UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

function laterDate(text: string): string {
  const isLater =
    /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > Date.now() + EARLIEST_ZONE_MS;
  if (isLater) return text;
  throw new Error(`--daily must be a date to come, as YYYY-MM-DD, not ${JSON.stringify(text)}`);
}

function readSeatings(players?: string, teams?: string): readonly Seating[] {
  if (players === undefined) {
    if (teams !== undefined) throw new Error('--teams needs --players');
    return USUAL_SEATINGS;
  }
  const seating = {
    players: within('players', players, MIN_PLAYERS, MAX_PLAYERS),
    teams: oneOf('teams', teams ?? '0', TEAM_COUNTS),
  };
  if (!teamsFit(seating))
    throw new Error(`${players} players cannot form ${teams} teams of partners`);
  return [seating];
}

/** Throws an error that names the flag at fault. */
export function readFlags(args: string[]): Flags {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      bot: text,
      against: text,
      beside: text,
      jokers: { type: 'boolean' },
      preset: text,
      'two-packs': { type: 'boolean' },
      players: text,
      teams: text,
      games: text,
      seed: text,
      'random-rules': text,
      coach: text,
      daily: text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { help, seed: seedText = '1', ...match } = values;
  if (help) return { task: 'help' };
  const seed = within('seed', seedText, 0, 2 ** 32 - 1);
  for (const task of OTHER_TASKS) {
    const given = values[task];
    if (given === undefined) continue;
    const stray = Object.keys(task === 'daily' ? values : match).find((flag) => flag !== task);
    if (stray) throw new Error(`--${stray} does not go with --${task}`);
    if (task === 'daily') return { task, since: laterDate(given) };
    return { task, count: within(task, given, 1, MOST_GAMES), seed };
  }
  if (match.beside && match.against) throw new Error('--against does not go with --beside');
  return {
    task: 'match',
    beside: match.beside,
    bot: oneOf('bot', match.bot ?? 'hard', PLAYER_NAMES),
    against: oneOf('against', match.against ?? 'normal', PLAYER_NAMES),
    house: {
      preset: oneOf('preset', match.preset ?? 'classic', PRESETS),
      ...(match.jokers && { jokers: true }),
      ...(match['two-packs'] && { twoPacksFrom: MIN_PLAYERS }),
    },
    seatings: readSeatings(match.players, match.teams),
    games: within('games', match.games ?? '100', 1, MOST_GAMES),
    seed,
  };
}
