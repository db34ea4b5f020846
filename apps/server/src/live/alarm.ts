import { type Action, activeSeat, type Game, viewOf } from '@kings-corner/rules';
import type { Task } from '../room/due.ts';
import type { Thought } from '../room/tasks.ts';
import type { Services } from './services.ts';

type BotTask = Extract<Task, { kind: 'bot' }>;

/** Waits for a room's next task and, if it is a bot's turn, has it thought out first. */
export class Alarm {
  private cancel: (() => void) | null = null;
  private thinking: { game: Game; plan: Promise<readonly Action[]> } | null = null;

  constructor(
    private readonly services: Services,
    private readonly ring: (thought: Thought | null) => void,
  ) {}

  set(task: Task | null): void {
    const { clock } = this.services;
    this.cancel?.();
    this.cancel = task && clock.after(Math.max(0, task.at - clock.now()), () => this.fire(task));
  }

  private fire(task: Task): void {
    if (task.kind !== 'bot' || task.match.plan.length > 0) {
      this.ring(null);
      return;
    }
    const { game } = task.match;
    // Someone coming or going sets the alarm afresh, which must not start the same search again.
    if (this.thinking?.game !== game) this.thinking = { game, plan: this.think(task) };
    void this.thinking.plan.then((plan) => this.ring({ game, plan }));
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
