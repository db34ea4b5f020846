import type { Player } from './players.ts';

/** The runtime compiles a player during its first runs, on threads whose time counts too. */
const WARM_UP_RUNS = 100;

/** Measures the CPU time that the whole process spends on each run of a job. */
export class Stopwatch {
  worstMs = 0;

  private readonly job: string;
  private runs = 0;
  private totalMs = 0;
  private worstWarmMs = 0;

  constructor(job: string) {
    this.job = job;
  }

  time<Result>(run: () => Result): Result {
    const before = process.cpuUsage();
    const result = run();
    const { user, system } = process.cpuUsage(before);
    const ms = (user + system) / 1000;
    this.runs += 1;
    this.totalMs += ms;
    this.worstMs = Math.max(this.worstMs, ms);
    if (this.runs > WARM_UP_RUNS) this.worstWarmMs = Math.max(this.worstWarmMs, ms);
    return result;
  }

  timed(player: Player): Player {
    return (view, seed) => this.time(() => player(view, seed));
  }

  summary(): string {
    const mean = (this.totalMs / Math.max(this.runs, 1)).toFixed(2);
    const warm = ` (${this.worstWarmMs.toFixed(0)} ms after the first ${WARM_UP_RUNS} ${this.job}s)`;
    const worst = `${this.worstMs.toFixed(0)} ms${this.runs > WARM_UP_RUNS ? warm : ''}`;
    return `CPU a ${this.job}: mean ${mean} ms, worst ${worst}`;
  }
}
