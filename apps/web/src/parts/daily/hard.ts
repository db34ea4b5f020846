import { planTurn } from '@kings-corner/bots';
import { dealOfDay } from '@kings-corner/bots/daily';
import type { Finish } from '@kings-corner/protocol';
import { act, activeSeat, itemAt, viewOf } from '@kings-corner/rules';
import useSWRImmutable from 'swr/immutable';

/** Plays the day's deal with Hard in the player's seat. The seeds are fixed, so all see one result. */
async function playAsHard(date: string): Promise<Finish> {
  let game = dealOfDay(date);
  for (let turn = 0; !game.winners; turn += 1) {
    const seat = activeSeat(game);
    const view = viewOf(game, seat);
    const actions = await planTurn(seat === 0 ? 'hard' : 'normal', view, turn);
    for (const action of actions) {
      const outcome = act(game, seat, action);
      if (!outcome.ok) throw new Error(`A computer's move was refused: ${outcome.code}`);
      game = outcome.game;
    }
  }
  const { hands } = game.round;
  return {
    attempt: 1,
    won: game.winners.includes(0),
    cardsLeft: itemAt(hands, 0).length,
    rivalCards: itemAt(hands, 1).length,
  };
}

export function useHardsFinish(date: string | null): Finish | undefined {
  return useSWRImmutable(date ? (['hard', date] as const) : null, ([, day]) => playAsHard(day))
    .data;
}
