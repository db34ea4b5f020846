import { gameFromDeal } from '../game.ts';
import { parseAction } from '../notation.ts';
import { act, type RulesRefusal, startRound } from '../round.ts';
import { activeSeat, type Game } from '../state.ts';
import type { Action } from '../turn.ts';
import { quote } from './quote.ts';
import { type InvalidRecord, invalid, readRecord, type Script } from './read.ts';

/** One action of a record, with the game just before it. */
export interface Step {
  readonly before: Game;
  readonly action: Action;
}

export interface ReplayedRound {
  readonly steps: readonly Step[];
  /** The last position reached. */
  readonly game: Game;
}

export interface Replay {
  readonly ok: true;
  readonly players: readonly string[];
  readonly rounds: readonly ReplayedRound[];
}

/** `round` and `move` are counted from 1. */
export interface IllegalMove extends InvalidRecord {
  readonly round: number;
  readonly move: number;
}

const REASONS: Record<RulesRefusal, string> = {
  'round-over': 'the round has ended',
  'not-your-turn': 'it is out of turn',
  'card-not-held': 'the player does not hold that card',
  'does-not-fit': 'it does not fit there',
  'corner-needs-king': 'only a king opens a corner',
  'corner-stays': 'a corner pile never moves',
  'no-pile-there': 'there is no pile there',
  'pile-into-gap': 'a pile never moves into a gap',
  'slip-not-allowed': 'these rules allow no slipping under',
  'slip-under-corner': 'nothing slips under a corner',
  'slip-needs-gap': 'slipping under needs a gap',
  'nothing-to-undo': 'this turn has no move to take back',
  'must-play': 'a compulsory play is open',
};

function replayRound(dealt: Game, moves: readonly string[]): ReplayedRound | IllegalMove {
  const steps: Step[] = [];
  let game = dealt;
  for (const text of moves) {
    const place = { ok: false, round: dealt.sheet.length + 1, move: steps.length + 1 } as const;
    const action = parseAction(text);
    if (!action) return { ...place, reason: `${quote(text)} cannot be read as a move` };
    const outcome = act(game, activeSeat(game), action);
    if (!outcome.ok) return { ...place, reason: `${text} is illegal: ${REASONS[outcome.code]}` };
    steps.push({ before: game, action });
    game = outcome.game;
  }
  return { steps, game };
}

function replayScript(script: Script): Replay | IllegalMove | InvalidRecord {
  const rounds: ReplayedRound[] = [];
  for (const [index, { deal, moves }] of script.rounds.entries()) {
    const last = rounds.at(-1)?.game;
    if (last?.winners) return invalid(`rounds[${index}] comes after the end of the game`);
    if (last && !last.round.ending) return invalid(`rounds[${index}] follows an unfinished round`);
    const dealt = last ? startRound(last, deal) : gameFromDeal(script.rules, script.seating, deal);
    const round = replayRound(dealt, moves);
    if ('reason' in round) return round;
    rounds.push(round);
  }
  return { ok: true, players: script.players, rounds };
}

export function replayRecord(text: string): Replay | IllegalMove | InvalidRecord {
  const read = readRecord(text);
  return read.ok ? replayScript(read.script) : read;
}
