import { WEEK_MS } from '@kings-corner/protocol';
import { type Action, activeSeat, type Game, viewOf } from '@kings-corner/rules';
import type { Task } from '../due.ts';
import type { BotPlan } from '../tasks.ts';
import type { Services } from './ports.ts';

type BotTask = Extract<Task, { kind: 'bot' }>;

/** Timers overflow after 24 days. One that rings early finds nothing due, and is set again. */
export function delayFor(ms: number): number {
  return Math.min(Math.max(0, ms), WEEK_MS);
}

/** Waits for a room's next task and, if it is a bot's turn, has it planned first. */
export class Alarm {
  private cancel: (() => void) | null = null;
  private thinking: { game: Game; actions: Promise<readonly Action[]> } | null = null;

  constructor(
    private readonly services: Services,
    private readonly ring: (plan: BotPlan | null) => void,
  ) {}

  set(task: Task | null): void {
    const { clock } = this.services;
    this.cancel?.();
    this.cancel = task && clock.after(delayFor(task.at - clock.now()), () => this.fire(task));
  }

  private fire(task: Task): void {
    if (task.kind !== 'bot' || task.match.plan.length > 0) {
      this.ring(null);
      return;
    }
    const { game } = task.match;
    // Someone coming or going sets the alarm afresh, which must not plan the same turn again.
    if (this.thinking?.game !== game) this.thinking = { game, actions: this.think(task) };
    void this.thinking.actions.then((actions) => this.ring({ game, actions }));
  }

  /** A bot that cannot think passes, so that the table goes on. */
  private async think({ level, match: { game, botSeed } }: BotTask): Promise<readonly Action[]> {
    const { thinker, log } = this.services;
    try {
      const view = viewOf(game, activeSeat(game));
      return await thinker.plan(level, view, botSeed + game.round.turns.length);
    } catch (err) {
      log.error({ err }, 'A bot could not think');
      return [];
    }
  }
}
