import type { Action } from '../actions.ts';
import { withEntrants } from '../entrants.ts';
import { type IllegalMove, type InvalidRecord, invalid, quote } from '../faults.ts';
import { gameFromDeal } from '../game.ts';
import { itemAt } from '../lists.ts';
import { parseAction } from '../notation.ts';
import { act, applyAction, startRound } from '../round.ts';
import { activeSeat, type Game } from '../state.ts';
import { decodeFile } from './file.ts';
import { readRecord, type Script, type ScriptedRound } from './read.ts';

/** It keeps no position between the first and the last: a long record has too many. */
export interface ReplayedRound {
  /** Its number in the game that it came from, counted from 1. */
  readonly number: number;
  /** Who played it, by seat. */
  readonly players: readonly string[];
  /** The seats that the record says were computers'. */
  readonly computers: readonly number[];
  readonly dealt: Game;
  readonly actions: readonly Action[];
  /** The last position reached. */
  readonly game: Game;
}

export interface Replay {
  readonly ok: true;
  /** By seat of the last round, those whom the result names. */
  readonly players: readonly string[];
  /** In ISO 8601, where the record says. */
  readonly endedAt: string | null;
  readonly rounds: readonly ReplayedRound[];
}

/** One action of a record, with the game just before it. */
interface Step {
  readonly before: Game;
  readonly action: Action;
}

export function stepsOf({ dealt, actions }: ReplayedRound): Step[] {
  let game = dealt;
  return actions.map((action) => {
    const before = game;
    game = applyAction(before, action);
    return { before, action };
  });
}

function replayRound(
  dealt: Game,
  { players, computers, moves }: ScriptedRound,
  number: number,
): ReplayedRound | IllegalMove {
  const actions: Action[] = [];
  const field = `rounds[${dealt.sheet.length}].moves`;
  let game = dealt;
  for (const text of moves) {
    const place = {
      ok: false,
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
  return { number, players, computers, dealt, actions, game };
}

/** A record does not say whose seat closed, so a column of the score sheet follows its name. */
function dealAfter(last: ReplayedRound, { players, deal }: ScriptedRound): Game {
  if (!deal.totals) return startRound(last.game, deal);
  const unmatched = new Map(last.players.entries());
  const formerSeat = (seat: number): number | null => {
    const [was] = [...unmatched].find(([, name]) => name === players[seat]) ?? [];
    return was !== undefined && unmatched.delete(was) ? was : null;
  };
  const hasPartners = last.game.seating.teams > 0;
  const entrants = deal.totals.map((total, team) => ({
    was: hasPartners ? team : formerSeat(team),
    total,
  }));
  return startRound(withEntrants(last.game, players.length, entrants), deal);
}

function replayScript(script: Script): Replay | IllegalMove | InvalidRecord {
  const rounds: ReplayedRound[] = [];
  for (const [index, scripted] of script.rounds.entries()) {
    const last = rounds.at(-1);
    const field = `rounds[${index}]`;
    if (last?.game.winners) return invalid({ code: 'after-game-end', field });
    if (last && !last.game.round.ending) return invalid({ code: 'after-unfinished-round', field });
    const dealt = last
      ? dealAfter(last, scripted)
      : gameFromDeal(script.rules, script.seating, scripted.deal);
    const round = replayRound(dealt, scripted, script.firstRound + index);
    if ('fault' in round) return round;
    rounds.push(round);
  }
  const { countsFor, endedAt } = script;
  const finishers = itemAt(rounds, -1).players;
  const players = countsFor?.length === finishers.length ? countsFor : finishers;
  return { ok: true, players, endedAt, rounds };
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
