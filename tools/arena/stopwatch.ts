import type { Player } from './players.ts';

/** Measures the CPU time of a player's plans. It includes the runtime's compiler and collector. */
export class Stopwatch {
  private plans = 0;
  private totalMs = 0;
  private worstMs = 0;

  timed(player: Player): Player {
    return (view, seed) => {
      const before = process.cpuUsage();
      const plan = player(view, seed);
      const { user, system } = process.cpuUsage(before);
      const ms = (user + system) / 1000;
      this.plans += 1;
      this.totalMs += ms;
      this.worstMs = Math.max(this.worstMs, ms);
      return plan;
    };
  }

  summary(): string {
    const mean = this.totalMs / Math.max(this.plans, 1);
    return `CPU a turn: mean ${mean.toFixed(1)} ms, worst ${this.worstMs.toFixed(0)} ms`;
  }
}
