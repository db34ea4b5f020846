import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, seededRandom } from '@kings-corner/rules';
import { expect, onTestFinished } from 'vitest';
import { runCommand } from '../hosting/command.ts';
import { tempFolder } from '../support/folders.ts';
import { INTENT_NAMES } from '../support/intents.ts';
import { spawnServer } from '../support/process.ts';
import { spendEvening } from './evening.ts';
import { playTable } from './table.ts';

/** A table that gets no further in this many kills is stuck, unless it then finishes in peace. */
const BEHIND_KILLS = 100;
const CATCH_UP_MS = 180_000;

/** Of the kills in a cluster, one in this many takes the database and every process at once. */
const POWER_CUT_EVERY = 3;

/** Tables that play on server processes while those are killed again and again. */
class ChaosRun {
  readonly counts = {
    kills: 0,
    powerCuts: 0,
    games: 0,
    evenings: 0,
    acknowledgedMoves: 0,
    droppedIntents: 0,
    delayedIntents: 0,
    repeatedIntents: 0,
    oldIntentsResent: 0,
    cutConnections: 0,
    movesResent: 0,
  };
  /** With no move for this long, the tables that are left are stuck. */
  readonly stuckMs = 60_000;
  readonly intentsSent = new Set();
  readonly players = new Set();
  isOver = false;
  /** A promise of each process that is running or starting. */
  private readonly servers = [];
  private connections = 0;
  /** Resolves when the database is running. */
  private database = Promise.resolve();
  private onMove = () => {};
  private reject = null;
  private watchdog = null;

  constructor(private readonly options) {}

  async url() {
    return (await this.nextServer()).url;
  }

  async port() {
    return (await this.nextServer()).port;
  }

  /** Runs `kings-corner tables …` again if a kill spoiled it, and gives what it printed. */
  async order(...words) {
    await this.database;
    const { kills } = this.counts;
    const { code, stdout, stderr } = await runCommand(['tables', ...words], this.env);
    if (code === 0) return stdout.trim();
    await Promise.all(this.servers);
    if (kills === this.counts.kills) throw new Error(stderr);
    return this.order(...words);
  }

  fault(message) {
    this.reject(new Error(message));
  }

  noteProgress() {
    this.watchdog.refresh();
  }

  countMove() {
    this.counts.acknowledgedMoves += 1;
    this.noteProgress();
    this.onMove();
  }

  /** Resolves when every game has ended and been checked, and rejects at the first fault. */
  async play() {
    const failed = new Promise((_, reject) => {
      this.reject = reject;
    });
    this.watchdog = setTimeout(() => this.faultStuck([...this.players]), this.stuckMs);
    await Promise.race([failed, this.playAndCheck()]);
  }

  async stop() {
    this.isOver = true;
    clearTimeout(this.watchdog);
    for (const player of this.players) player.stop();
    await this.database;
    for (const server of this.servers) await (await server).kill();
  }

  private get env() {
    const { dataDir, postgres } = this.options;
    return { DATA_DIR: dataDir, ...(postgres && { DATABASE_URL: postgres.url }) };
  }

  private nextServer() {
    this.connections += 1;
    return this.servers[this.connections % this.servers.length];
  }

  private faultStuck(players) {
    const waits = players.map(({ wait, state }) => [state.status, wait?.until, state.known?.room]);
    this.fault(`A table is stuck: ${JSON.stringify(waits)}`);
  }

  private async playAndCheck() {
    const random = seededRandom(this.options.seed);
    const generators = range(this.options.tables).map(() => seededRandom(random(2 ** 31)));
    await this.startServers(range(this.options.postgres ? 2 : 1));
    const [, ...checks] = await Promise.all([
      this.killAgainAndAgain(random),
      ...generators.map((generator, index) =>
        this.keepBusy(index % 4 === 0 ? spendEvening : playTable, generator),
      ),
    ]);
    for (const check of checks.flat()) await check();
  }

  private startServers(places) {
    // Most of a long run goes on starting servers, which Node 22 and later can do from a cache.
    const cache = { NODE_COMPILE_CACHE: join(this.options.dataDir, 'compiled') };
    const env = { ...this.env, ...cache, LIMIT_SCALE: '1000' };
    for (const place of places) this.servers[place] = this.database.then(() => spawnServer(env));
    return Promise.all(this.servers);
  }

  private async restartDatabase() {
    this.counts.powerCuts += 1;
    await this.options.postgres.kill();
    await this.options.postgres.start();
  }

  private async keepBusy(play, random) {
    const checks = [];
    while (this.counts.kills < this.options.kills) {
      checks.push(await play(this, random(2 ** 31)));
    }
    return checks;
  }

  /** Paced by moves and not by time, so that a slow machine runs the same test. */
  private async killAgainAndAgain(random) {
    const { counts, options } = this;
    while (counts.kills < options.kills) {
      const due = counts.acknowledgedMoves + 1 + random(options.moves);
      await new Promise<void>((resolve) => {
        this.onMove = () => counts.acknowledgedMoves >= due && resolve();
      });
      await sleep(random(5));
      const isPowerCut = options.postgres && counts.kills % POWER_CUT_EVERY === 1;
      const places = isPowerCut ? range(this.servers.length) : [random(this.servers.length)];
      const victims = await Promise.all(places.map((place) => this.servers[place]));
      const ends = victims.map((server) => server.kill());
      if (isPowerCut) this.database = this.restartDatabase();
      for (const exitCode of await Promise.all(ends)) {
        if (exitCode !== null) this.fault('A server had ended by itself');
      }
      if (this.isOver) return;
      counts.kills += 1;
      if (counts.kills % 25 === 0) console.log(JSON.stringify(counts));
      await this.startServers(places);
      await this.letCatchUp();
    }
  }

  /** A computer pauses before each move, and may do so for longer than any server lives. */
  private async letCatchUp() {
    const { kills } = this.counts;
    const behind = [...this.players].filter(({ wait }) => kills - wait?.since > BEHIND_KILLS);
    const timer = setTimeout(() => this.faultStuck(behind), CATCH_UP_MS).unref();
    await Promise.all(behind.map(({ wait }) => wait.over));
    clearTimeout(timer);
  }
}

/**
 * The body of a test, which needs no limit on its time: the run fails by itself when no move lands
 * for a minute. With `postgres`, two processes share every table.
 */
export async function expectToSurviveChaos(postgres = null) {
  const kills = Number(process.env.CHAOS_KILLS ?? 3);
  const tables = Number(process.env.CHAOS_TABLES ?? 4);
  /** The most moves between two kills. */
  const moves = Number(process.env.CHAOS_MOVES ?? 40 * tables);
  const seed = Number(process.env.CHAOS_SEED ?? 1);
  const run = new ChaosRun({ kills, tables, moves, seed, postgres, dataDir: tempFolder() });
  onTestFinished(() => run.stop());
  await run.play();

  console.log(`Chaos run with seed ${seed} and ${tables} tables at once:`, run.counts);
  expect(run.counts.kills).toBe(kills);
  expect(run.counts.games + run.counts.evenings).toBeGreaterThanOrEqual(tables);
  expect([...run.intentsSent].sort()).toEqual([...INTENT_NAMES].sort());
}
