import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, seededRandom } from '@kings-corner/rules';
import { runCommand } from '../hosting/command.ts';
import { spawnServer } from '../support/process.ts';
import { spendEvening } from './evening.ts';
import { playTable } from './table.ts';

/** While other tables play on, one that gets no further in this many kills is stuck. */
const STUCK_KILLS = 100;

/** Tables that play on a server process while it is killed again and again. */
export class ChaosRun {
  readonly counts = {
    kills: 0,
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
  /** A promise of the process that is running or starting. */
  private server = null;
  private onMove = () => {};
  private reject = null;
  private watchdog = null;

  constructor(private readonly options) {}

  async url() {
    return (await this.server).url;
  }

  async port() {
    return (await this.server).port;
  }

  /** Runs `kings-corner tables …` until it succeeds, and gives what it printed. */
  async order(...words) {
    const env = { DATA_DIR: this.options.dataDir };
    const { code, stdout, stderr } = await runCommand(['tables', ...words], env);
    if (code === 0) return stdout.trim();
    if (!/No answer came|takes no commands/.test(stderr)) throw new Error(stderr);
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
    await (await this.server).kill();
  }

  private faultStuck(players) {
    const waits = players.map(({ wait, state }) => [state.status, wait?.until, state.known?.room]);
    this.fault(`A table is stuck: ${JSON.stringify(waits)}`);
  }

  private async playAndCheck() {
    const random = seededRandom(this.options.seed);
    const generators = range(this.options.tables).map(() => seededRandom(random(2 ** 31)));
    await this.startServer();
    const [, ...checks] = await Promise.all([
      this.killAgainAndAgain(random),
      ...generators.map((generator, index) =>
        this.keepBusy(index % 4 === 0 ? spendEvening : playTable, generator),
      ),
    ]);
    for (const check of checks.flat()) await check();
  }

  private startServer() {
    const { dataDir } = this.options;
    // Most of a long run goes on starting servers, which Node 22 and later can do from a cache.
    const cache = { NODE_COMPILE_CACHE: join(dataDir, 'compiled') };
    this.server = spawnServer({ DATA_DIR: dataDir, LIMIT_SCALE: '1000', ...cache });
    return this.server;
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
      const exitCode = await (await this.server).kill();
      if (exitCode !== null) this.fault('The server had ended by itself');
      if (this.isOver) return;
      counts.kills += 1;
      const stuck = [...this.players].filter(
        ({ wait }) => counts.kills - wait?.since > STUCK_KILLS,
      );
      if (stuck.length > 0) this.faultStuck(stuck);
      if (counts.kills % 25 === 0) console.log(JSON.stringify(counts));
      await this.startServer();
    }
  }
}
