import { writeFileSync } from 'node:fs';
import { SCHEDULE } from '@kings-corner/bots/daily';
import { packCount, resolveRules, type Seating, teamCount } from '@kings-corner/rules';
import { hardOf } from './beside.ts';
import { CoachTrial, FAR_BEHIND, normalAgainstHard, PLAYOUTS } from './coach.ts';
import { retried } from './daily.ts';
import { type Flags, type MatchFlags, readFlags, USAGE } from './flags.ts';
import { interval, playMatch } from './match.ts';
import { PLAYERS, type Player } from './players.ts';
import { playRandomRounds } from './random-rules.ts';
import { Stopwatch } from './stopwatch.ts';

/** A phone is taken to be this many times slower. */
const SLOWDOWN = 4;

/** A terminal gets one line that is rewritten; a log gets a line for each tenth. */
function showProgress(done: number, total: number, unit: string): void {
  const line = `  ${done} of ${total} ${unit}`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? line : ''}`);
  else if (done < total && done % Math.ceil(total / 10) === 0) console.error(line);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function runMatch(flags: MatchFlags, other: Player, seating: Seating): void {
  const { bot, beside, house, games, seed } = flags;
  const against = beside ? `the hard of ${beside}` : flags.against;
  const teams = seating.teams === 0 ? '' : ` in ${seating.teams} teams`;
  const rules = resolveRules(house, seating.players);
  const packs = packCount(rules, seating.players) > 1 ? ', two packs' : '';
  console.log(
    `${bot} against ${against}, ${house.preset}, ${seating.players} players${teams}${packs}${rules.jokers ? ', jokers' : ''}`,
  );
  const [stopwatch, theirs] = [new Stopwatch('turn'), new Stopwatch('turn')];
  const shares = playMatch({
    rules,
    seating,
    bot: stopwatch.timed(PLAYERS[bot]),
    against: theirs.timed(other),
    games,
    seed,
  });
  let wins = 0;
  let played = 0;
  for (const share of shares) {
    wins += share;
    played += 1;
    showProgress(played, games, 'games');
  }
  const likely = interval(wins, games).map(percent).join(' to ');
  const even = percent(1 / teamCount(seating));
  console.log(`  won ${percent(wins / games)} of ${games} games (95%: ${likely}; even: ${even})`);
  console.log(`  ${stopwatch.summary()}`);
  if (beside) console.log(`  the other's ${theirs.summary()}`);
}

function runRandomRules(rounds: number, seed: number): void {
  const stopwatch = new Stopwatch('turn');
  const players = { ...PLAYERS, hard: stopwatch.timed(PLAYERS.hard) };
  let played = 0;
  let blocked = 0;
  for (const { round } of playRandomRounds(rounds, players, seed)) {
    played += 1;
    if (round.ending?.ended === 'blocked') blocked += 1;
    showProgress(played, rounds, 'rounds');
  }
  console.log(`${played} rounds under random rules: no illegal move, no stall, ${blocked} blocked`);
  console.log(`  hard's ${stopwatch.summary()}`);
}

function shareOf(cases: readonly boolean[]): string {
  if (cases.length === 0) return 'none to judge';
  const hits = cases.filter(Boolean).length;
  const likely = interval(hits, cases.length).map(percent).join(' to ');
  return `${percent(hits / cases.length)} of ${cases.length} (95%: ${likely})`;
}

function runCoach(rounds: number, seed: number): void {
  const trial = new CoachTrial();
  let judged = 0;
  for (const round of normalAgainstHard(seed)) {
    judged += 1;
    trial.add(round, judged);
    showProgress(judged, rounds, 'rounds');
    if (judged === rounds) break;
  }
  console.log('the coach, on normal against hard, classic, 2 players');
  console.log(`  normal's rounds with a finding: ${shareOf(trial.found)}`);
  console.log(`    begun ${FAR_BEHIND} or more points behind: ${shareOf(trial.foundFarBehind)}`);
  console.log(`  hard's turns faulted: ${shareOf(trial.hardFaulted)}`);
  console.log(`  findings that hold in ${PLAYOUTS} playouts: ${shareOf(trial.held)}`);
  for (const stopwatch of [trial.hints, trial.reviews]) {
    const slowed = ((SLOWDOWN * stopwatch.worstMs) / 1000).toFixed(2);
    console.log(`  ${stopwatch.summary()}; the worst times ${SLOWDOWN}: ${slowed} s`);
  }
}

function runDaily(since: string): void {
  const schedule = retried(SCHEDULE, since);
  const file = new URL('seeds.json', import.meta.resolve('@kings-corner/bots/daily'));
  writeFileSync(file, `${JSON.stringify(schedule)}\n`);
  const replaced = schedule.changes.find((change) => change.since === since)?.seeds.length ?? 0;
  console.log(`${replaced} of ${schedule.seeds.length} deals are replaced from ${since}`);
}

function flagsOrExit(): Flags {
  try {
    return readFlags(process.argv.slice(2));
  } catch (error) {
    console.error(`arena: ${error instanceof Error ? error.message : error}`);
    console.error('Run "npm run arena -- --help" for the options.');
    return process.exit(2);
  }
}

const flags = flagsOrExit();
switch (flags.task) {
  case 'help':
    console.log(USAGE);
    break;
  case 'match': {
    const other = flags.beside ? await hardOf(flags.beside) : PLAYERS[flags.against];
    for (const seating of flags.seatings) runMatch(flags, other, seating);
    break;
  }
  case 'random-rules':
    runRandomRules(flags.count, flags.seed);
    break;
  case 'coach':
    runCoach(flags.count, flags.seed);
    break;
  case 'daily':
    runDaily(flags.since);
}
