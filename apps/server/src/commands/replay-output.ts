import {
  type Card,
  type Face,
  formatCards,
  formatLayout,
  type Game,
  hasPot,
  isSameValue,
  itemAt,
  PLACES,
  type Rules,
  range,
  seatsOf,
  turnOf,
} from '@kings-corner/rules';
import type { Replay, ReplayedRound } from '@kings-corner/rules/records';
import type { Problem } from './replay-file.ts';
import { CONTROLS, escapeControls } from './terminal.ts';

const LONGEST_NAME = 30;

function summary({ rounds }: Replay): object {
  const { game } = itemAt(rounds, -1);
  return {
    ok: true,
    rounds: rounds.map((round) => round.game.round.ending ?? { ended: null, out: null }),
    totals: game.totals,
    pot: game.pot,
    winners: game.winners,
    turn: turnOf(game),
    hands: game.round.hands.map(formatCards),
    piles: formatLayout(game.round.layout),
    stock: formatCards(game.round.stock),
  };
}

export function formatJson(file: string, result: Replay | Problem): string {
  return escapeControls(JSON.stringify({ ...(result.ok ? summary(result) : result), file }));
}

export function formatProblem(file: string, problem: Problem): string {
  const place = 'move' in problem ? `round ${problem.round}, move ${problem.move}: ` : '';
  return escapeControls(`${file}: ${place}${problem.reason}`);
}

function shownName(name: string, seat: number): string {
  const letters = [...name.replace(CONTROLS, ' ').trim()];
  if (letters.length === 0) return `Seat ${seat}`;
  return letters.slice(0, LONGEST_NAME).join('') + (letters.length > LONGEST_NAME ? '…' : '');
}

/** Aligns rows of cells. The first and last cells are words; any between are numbers. */
function columns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => itemAt(row, column).length));
  const pad = (cell: string, column: number, row: readonly string[]): string => {
    if (column === row.length - 1) return cell;
    return column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function roundNote(game: Game, names: readonly string[]): string {
  const { ending } = game.round;
  if (!ending) return 'unfinished';
  return ending.out === null ? 'blocked' : `${itemAt(names, ending.out)} went out`;
}

function standing(game: Game, names: readonly string[], teams: readonly string[]): string {
  if (game.winners) {
    const winners = game.winners.map((team) => itemAt(teams, team));
    return `${winners.length > 1 ? 'Shared win' : 'Winner'}: ${winners.join(', ')}`;
  }
  const turn = turnOf(game);
  return turn === null ? 'The game is not over.' : `To play: ${itemAt(names, turn)}`;
}

function cardRow(label: string, cards: readonly (Card | Face)[]): string[] {
  return [label, formatCards(cards) || '-'];
}

const HEADINGS: Record<Rules['scoring'], string> = {
  points: 'Points after each round (lowest wins)',
  chips: 'Chips after each round (most wins)',
  pot: 'Chips won after each round (most wins)',
  wins: 'Rounds won so far (most wins)',
};

function teamNames({ game, players }: ReplayedRound): string[] {
  const names = players.map(shownName);
  return range(game.totals.length).map((team) =>
    seatsOf(game.seating, team)
      .map((seat) => itemAt(names, seat))
      .join(' & '),
  );
}

/** A round whose players are not those of the last starts a table of its own. */
function scoreSheets(rounds: readonly ReplayedRound[]): string[] {
  const sheets: string[][][] = [];
  for (const round of rounds) {
    const heading = ['Round', ...teamNames(round), ''];
    if (!isSameValue(sheets.at(-1)?.[0], heading)) sheets.push([heading]);
    const note = roundNote(round.game, round.players.map(shownName));
    itemAt(sheets, -1).push([String(round.number), ...round.game.totals.map(String), note]);
  }
  return sheets.map(columns);
}

/** The score sheet and the final position, for a person. */
export function formatReplay(file: string, { players, rounds }: Replay): string {
  const last = itemAt(rounds, -1);
  const { game } = last;
  const { layout, stock, hands } = game.round;
  const names = players.map(shownName);
  return [
    escapeControls(file),
    '',
    HEADINGS[game.rules.scoring],
    ...scoreSheets(rounds),
    ...(hasPot(game.rules) ? [`Pot: ${game.pot}`] : []),
    standing(game, names, teamNames(last)),
    '',
    'Piles (base first) and stock (top first)',
    columns([...PLACES.map((place) => cardRow(place, layout[place])), cardRow('Stock', stock)]),
    '',
    'Hands',
    columns(hands.map((hand, seat) => cardRow(itemAt(names, seat), hand))),
    '',
  ].join('\n');
}
