import { type IllegalMove, type InvalidRecord, invalid, quote } from '../faults.ts';
import { gameFromDeal } from '../game.ts';
import { parseAction } from '../notation.ts';
import { act, applyAction, startRound } from '../round.ts';
import { activeSeat, type Game } from '../state.ts';
import type { Action } from '../turn.ts';
import { decodeFile } from './file.ts';
import { readRecord, type Script } from './read.ts';

/** It keeps no position between the first and the last: a long record has too many. */
export interface ReplayedRound {
  readonly dealt: Game;
  readonly actions: readonly Action[];
  /** The last position reached. */
  readonly game: Game;
  /** @deprecated Call `stepsOf`. */
  readonly steps: readonly Step[];
}

export interface Replay {
  readonly ok: true;
  readonly players: readonly string[];
  readonly rounds: readonly ReplayedRound[];
}

/** One action of a record, with the game just before it. */
export interface Step {
  readonly before: Game;
  readonly action: Action;
}

export function stepsOf({ dealt, actions }: Pick<ReplayedRound, 'dealt' | 'actions'>): Step[] {
  let game = dealt;
  return actions.map((action) => {
    const before = game;
    game = applyAction(before, action);
    return { before, action };
  });
}

function replayRound(dealt: Game, moves: readonly string[]): ReplayedRound | IllegalMove {
  const actions: Action[] = [];
  const field = `rounds[${dealt.sheet.length}].moves`;
  let game = dealt;
  for (const text of moves) {
    const place = {
      ok: false,
      reason: 'illegal',
      round: dealt.sheet.length + 1,
      move: actions.length + 1,
    } as const;
    const action = parseAction(text);
    if (!action) return { ...place, fault: { code: 'unreadable-move', field, text: quote(text) } };
    const outcome = act(game, activeSeat(game), action);
    if (!outcome.ok) return { ...place, fault: { code: outcome.code, field, move: text } };
    actions.push(action);
    game = outcome.game;
  }
  return {
    dealt,
    actions,
    game,
    get steps(): Step[] {
      return stepsOf({ dealt, actions });
    },
  };
}

function replayScript(script: Script): Replay | IllegalMove | InvalidRecord {
  const rounds: ReplayedRound[] = [];
  for (const [index, { deal, moves }] of script.rounds.entries()) {
    const last = rounds.at(-1)?.game;
    const field = `rounds[${index}]`;
    if (last?.winners) return invalid({ code: 'after-game-end', field });
    if (last && !last.round.ending) return invalid({ code: 'after-unfinished-round', field });
    const dealt = last ? startRound(last, deal) : gameFromDeal(script.rules, script.seating, deal);
    const round = replayRound(dealt, moves);
    if ('fault' in round) return round;
    rounds.push(round);
  }
  return { ok: true, players: script.players, rounds };
}

export function replayRecord(text: string): Replay | IllegalMove | InvalidRecord {
  const read = readRecord(text);
  return read.ok ? replayScript(read.script) : read;
}

/** Of a large file, the first `MAX_RECORD_BYTES + 1` bytes are enough to refuse it. */
export function replayFile(bytes: Uint8Array): Replay | IllegalMove | InvalidRecord {
  const decoded = decodeFile(bytes);
  return decoded.ok ? replayRecord(decoded.text) : decoded;
}
