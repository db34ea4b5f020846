import { activeSeat, viewOf } from '@kings-corner/rules';
import type { Task } from '../room/due.ts';
import type { Thought } from '../room/tasks.ts';
import type { Services } from './services.ts';

/** Waits for a room's next task and, if it is a bot's turn, has it thought out first. */
export class Alarm {
  private cancel: (() => void) | null = null;
  private thinking: { after: string; thought: Promise<Thought> } | null = null;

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
    const { game, last, botSeed } = task.match;
    // Someone coming or going sets the alarm afresh, which must not start the same search again.
    if (this.thinking?.after !== last) {
      const view = viewOf(game, activeSeat(game));
      const plan = this.services.thinker.plan(task.level, view, botSeed + game.round.turns.length);
      this.thinking = { after: last, thought: plan.then((made) => ({ after: last, plan: made })) };
    }
    this.thinking.thought.then(this.ring, (err: unknown) =>
      this.services.log.error({ err }, 'A bot could not think'),
    );
  }
}
