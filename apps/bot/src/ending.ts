// When the bot is done: its game has ended, or it can no longer be at the table.
import type { Client, ClientState } from '@kings-corner/client';
import { isUnderWay, seatOf } from '@kings-corner/protocol';
import type { Result } from './api.d.ts';
import { BotError } from './errors.ts';
import { until } from './until.ts';

/** Two with each transport. A server that has answered once is waited for without end. */
const FIRST_TRIES = 4;

function checkAccess({ refused, known, breaks }: ClientState): void {
  if (refused) throw new BotError(refused === 'put-out' ? 'removed' : refused);
  if (!known && breaks >= FIRST_TRIES) throw new BotError('offline');
}

export function untilEnd(client: Client): Promise<Result> {
  /** A game that was over before the bot came is not its own. */
  let playing: { game: number; team: number | undefined } | null = null;
  return until(client, (state) => {
    checkAccess(state);
    if (!state.known) return null;
    const { room, play } = state.known;
    const { game } = room;
    if (!game || !play) return null;
    const seat = seatOf(room);
    if (isUnderWay(room)) {
      playing = seat === null ? null : { game: game.number, team: room.seats[seat]?.team };
    }
    if (!game.winners || playing?.game !== game.number) return null;
    const { team } = playing;
    const won = game.winners.some((winner) => winner === team);
    return { won, winners: game.winners, totals: play.totals };
  });
}
