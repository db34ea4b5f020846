import type { Player } from './players.ts';

/** The runtime compiles a player during its first turns, on threads whose time counts too. */
const WARM_UP_TURNS = 100;

/** Measures the CPU time that the whole process spends during a player's turns. */
export class Stopwatch {
  private turns = 0;
  private totalMs = 0;
  private worstMs = 0;
  private worstWarmMs = 0;

  timed(player: Player): Player {
    return (view, seed) => {
      const before = process.cpuUsage();
      const plan = player(view, seed);
      const { user, system } = process.cpuUsage(before);
      this.note((user + system) / 1000);
      return plan;
    };
  }

  private note(ms: number): void {
    this.turns += 1;
    this.totalMs += ms;
    this.worstMs = Math.max(this.worstMs, ms);
    if (this.turns > WARM_UP_TURNS) this.worstWarmMs = Math.max(this.worstWarmMs, ms);
  }

  summary(): string {
    const mean = (this.totalMs / Math.max(this.turns, 1)).toFixed(1);
    const warm = ` (${this.worstWarmMs.toFixed(0)} ms after the first ${WARM_UP_TURNS} turns)`;
    const worst = `${this.worstMs.toFixed(0)} ms${this.turns > WARM_UP_TURNS ? warm : ''}`;
    return `CPU a turn: mean ${mean} ms, worst ${worst}`;
  }
}
