import { randomUUID } from 'node:crypto';
import { planNormalTurn } from '@kings-corner/bots';
import { formatAction } from '@kings-corner/rules';
import { expect } from 'vitest';
import { onTurn, settled } from '../../../apps/server/test/support/table.ts';

/** Notes each acknowledged move of a one-round game, to compare with what the table kept. */
export class Ledger {
  private readonly turns = new Map<number, string[]>();

  constructor(readonly players) {}

  /** Waits out the bot. Gives null when the round is over. */
  async nextPlayer() {
    await settled(this.players);
    const people = this.players.map(({ view }) => view.seat);
    await this.players[0].until(({ view }) => view.turn === null || people.includes(view.turn));
    await settled(this.players);
    return onTurn(this.players) ?? null;
  }

  /** The player's next move. Sending it again, through any client, uses the same id. */
  prepare({ view, state }) {
    const turn = view.turns.length - 1;
    const action = formatAction(planNormalTurn(view)[0]);
    const intent = { id: randomUUID(), after: state.play.last, action };
    let isNoted = false;
    return async (client) => {
      const answer = await client.send('move', intent);
      if (answer.ok && !isNoted) this.turns.set(turn, [...(this.turns.get(turn) ?? []), action]);
      isNoted ||= answer.ok;
      return answer;
    };
  }

  async play(moves = Number.POSITIVE_INFINITY) {
    for (let made = 0; made < moves; made += 1) {
      const player = await this.nextPlayer();
      if (!player) return;
      expect(await this.prepare(player)(player)).toMatchObject({ ok: true });
    }
  }

  /** Each person's turn holds their acknowledged moves, once, and nothing else. */
  expectKept({ timedOut = null } = {}) {
    const { turns, dealer, seating } = this.players[0].view;
    const people = this.players.map(({ view }) => view.seat);
    const kept = turns
      .map(({ moves }, turn) => [turn, moves.map(formatAction)])
      .filter(([turn]) => turn !== timedOut)
      .filter(([turn]) => people.includes((dealer + 1 + turn) % seating.players));
    const noted = [...this.turns].map(([turn, made]) => [
      turn,
      made.filter((one) => one !== 'end'),
    ]);
    expect(kept).toEqual(noted);
    for (const { view, room } of this.players) {
      expect(view.layout).toEqual(this.players[0].view.layout);
      expect(room.game.winners).not.toBeNull();
    }
  }
}
