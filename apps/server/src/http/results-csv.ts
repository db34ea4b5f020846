// A table's results for a spreadsheet: a row for each player of each game, newest first.
import { setImmediate } from 'node:timers/promises';
import { bestLanguage, type Language, loadLanguage } from '@kings-corner/messages';
import { type Credit, finalSeats, type GameResult, PERSON_LIMITS } from '@kings-corner/protocol';
import type { Room } from '@kings-corner/room';
import { range } from '@kings-corner/rules';
import { type Options, stringify } from 'csv-stringify/sync';
import { historyOf } from '../store/games.ts';
import type { Db } from '../store/schema.ts';
import { pointsOf, roundsWonIn } from '../store/scores.ts';

const COLUMNS = [
  'season',
  'game',
  'date',
  'player',
  'partners',
  'scoring',
  'total',
  'won',
  'roundsWon',
  'points',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** Whose spreadsheet it is. */
export interface Reader {
  /** Of the headings. */
  readonly language: string;
  /** Of their system, which decides how a spreadsheet reads the file. */
  readonly locale: string;
  readonly timeZone: string;
}

/** Null for a locale or a time zone that is none. */
export function parseReader(query: Record<string, unknown>): Reader | null {
  const { language = 'en', locale = language, timeZone = 'UTC' } = query;
  if (typeof language !== 'string' || typeof locale !== 'string') return null;
  if (typeof timeZone !== 'string') return null;
  try {
    new Intl.DateTimeFormat([locale, language], { timeZone });
    return { language, locale, timeZone };
  } catch {
    return null;
  }
}

/** Marks as text a name that would be read as a value: 007, TRUE, #N/A, or the second May, May 2. */
function nameGuard(locale: string): (name: string) => string {
  const months = ['en', locale].flatMap((tag) => {
    const { format } = new Intl.DateTimeFormat(tag, { month: 'long', timeZone: 'UTC' });
    return range(12).map((month) => format(Date.UTC(2000, month)).toLowerCase());
  });
  return (name) => {
    const [, word] = /^(\p{L}{3,})\P{L}*\d$/u.exec(name.toLowerCase()) ?? [];
    const isDate = word !== undefined && months.some((month) => month.startsWith(word));
    const isValue = isDate || /^(\P{L}*\p{Nd}|#|(true|false)$)/iu.test(name);
    // Opened with the other delimiter, a name is split, and each piece begins a cell.
    return (isValue ? `'${name}` : name).replace(/[,;](?=[\s"]*[=+@-])/g, "$&'");
  };
}

/** Those of a seat, whom old results may not identify, and then those whose seat closed. */
function playersIn(result: GameResult): { name: string; credit?: Credit; team?: number }[] {
  const { players = [] } = result;
  const seated = finalSeats(result).map(({ name, team, id }) => ({
    name,
    team,
    credit: players.find((one) => one.id === id),
  }));
  const left = players.filter(({ team }) => team === null);
  return [...seated, ...left.map((credit) => ({ name: credit.name, credit }))];
}

function rowMaker(
  { t }: Language,
  { locale, timeZone }: Reader,
): (result: GameResult, roundsWon: (credit: Credit) => number | undefined) => Row[] {
  const asText = nameGuard(locale);
  // Swedish writes 2027-01-31 19:30, which every spreadsheet reads as a date.
  const dates = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'short', timeZone });
  return (result, roundsWon) => {
    const { number: game, endedAt, scoring, teams, ending } = result;
    const date = dates.format(new Date(endedAt));
    return playersIn(result).map(({ name, credit, team = -1 }) => {
      const { names = [], total, won = false } = teams[team] ?? {};
      return {
        game,
        date,
        player: asText(name),
        partners: asText(names.toSpliced(names.indexOf(name), 1).join(' & ')),
        scoring: t(`rules.scoring.${scoring}`),
        total,
        won: ending === 'abandoned' ? t('person.game.abandoned') : Number(won),
        roundsWon: credit && roundsWon(credit),
        points: credit && pointsOf(result, credit),
      };
    });
  };
}

/** It is never whole in memory. */
export async function* resultsCsv(db: Db, room: Room, reader: Reader): AsyncGenerator<string> {
  const { code, seasons } = room;
  const language = await loadLanguage(bestLanguage([reader.language]));
  const rowsOf = rowMaker(language, reader);
  const options: Options = {
    columns: COLUMNS.map((key) => ({ key, header: language.t(`seasons.${key}`) })),
    // Where a comma is the decimal sign, Excel expects semicolons.
    delimiter: (0.5).toLocaleString(reader.locale).includes(',') ? ';' : ',',
    record_delimiter: 'windows',
    quoted_match: /[,;]/,
    escape_formulas: true,
  };
  // Without a byte order mark, Excel reads a legacy code page.
  yield stringify([], { ...options, header: true, bom: true });
  for (const [index, from] of [...seasons.entries()].reverse()) {
    const season = index + 1;
    let before = seasons[season];
    do {
      const most = PERSON_LIMITS.mostGamesPerPage;
      const { games, next } = await historyOf(db, code, { from, before, most });
      const roundsWon = await roundsWonIn(db, { code, season, games });
      const rows = games.flatMap((game) => rowsOf(game, (credit) => roundsWon(game, credit)));
      yield stringify(
        rows.map((row) => ({ ...row, season })),
        options,
      );
      before = next ?? undefined;
      await setImmediate();
    } while (before);
  }
}
