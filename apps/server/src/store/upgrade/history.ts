// A table's chat, results and rounds. A damaged one keeps its text, which has no checksum.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { chatMessageSchema } from '@kings-corner/protocol/schemas';
import { gameRecordSchema } from '@kings-corner/rules/schemas';
import * as z from 'zod';
import { addMessage } from '../chat.ts';
import { addTableGame, resultOfGame } from '../games.ts';
import type { Whose } from '../parts.ts';
import { addRound } from '../rounds.ts';
import { addScores, carryStandings } from '../scores.ts';
import { hasOnlyNames, idOfName, playersByName, Tally, withIds } from './credit.ts';
import { type Conversion, cell, eachLine, parseText, rowsOf } from './old-data.ts';
import type { Named, Roster } from './old-room.ts';
import { DAMAGED, eachCopyAt, oldResultSchema, recordsAt } from './records.ts';

const listRow = z.object({ list: cell });

interface OldTable {
  readonly code: string;
  readonly roster: Roster;
  /** The person who holds each key. */
  readonly holders: ReadonlyMap<string, string>;
}

export class History {
  /** Every name that each id is known to have had here. */
  private readonly names: Named[] = [];
  /** For each game with a result, the groups in which to look up a name, the surest first. */
  private readonly witnesses = new Map<number, (readonly Named[])[]>();

  constructor(
    private readonly conversion: Conversion,
    private readonly table: OldTable,
  ) {}

  async convert(): Promise<void> {
    const { code, roster } = this.table;
    const sql = 'SELECT DISTINCT list FROM old.lines WHERE code = ?';
    const lists = rowsOf(this.conversion, sql, [code], listRow).map(({ list }) => list);
    this.noteNames([...roster.everyone, ...roster.finishers.flat()]);
    this.noteNames(roster.seats.flatMap(({ id, name }) => (name ? { id, name } : [])));
    if (lists.includes('chat')) await this.convertChat();
    if (lists.includes('results')) await this.convertResults(await this.namesExplained());
    for (const list of lists) {
      const [, game] = /^game-([1-9]\d{0,8})$/.exec(list) ?? [];
      if (game) await this.convertRounds(Number(game));
      // libsql frees its native memory only between turns of the event loop.
      await nextTurn();
    }
    await this.scoreFirstSeason();
  }

  private async scoreFirstSeason(): Promise<void> {
    const { db } = this.conversion;
    const { code, roster } = this.table;
    for (const game of this.witnesses.keys()) {
      const result = await resultOfGame(db, { code, game });
      if (result) await addScores(db, { code, season: 1, result });
      await nextTurn();
    }
    for (const member of roster.everyone) await carryStandings(db, code, member);
  }

  private noteNames(people: readonly Named[]): void {
    for (const { id, name } of people) {
      const isKnown = this.names.some((one) => one.id === id && one.name === name);
      if (!isKnown) this.names.push({ id, name });
    }
  }

  private finishersOf(game: number): readonly (readonly Named[])[] {
    return game === this.table.roster.gamesStarted ? this.table.roster.finishers : [];
  }

  private othersIn(game: number): (readonly Named[])[] {
    return [this.finishersOf(game).flat(), this.names];
  }

  private async convertChat(): Promise<void> {
    const { conversion } = this;
    const { code, roster } = this.table;
    const numbers = new Set<number>();
    for await (const { text } of eachLine(conversion, code, 'chat')) {
      const message = parseText(text, chatMessageSchema);
      if (!message || numbers.has(message.number)) {
        conversion.damaged += 1;
        const row = { code, number: -conversion.damaged, member: '', message: text };
        await conversion.db.insertInto('chat').values(row).execute();
        continue;
      }
      const { number, member, name } = message;
      numbers.add(number);
      this.noteNames([{ id: member, name }]);
      // Release 1.1 only hid these.
      const isCleared = roster.clearedChat.some(
        (one) => one.member === member && number <= one.through,
      );
      if (!isCleared) await addMessage(conversion.db, code, message);
    }
  }

  private async namesExplained(): Promise<Named[]> {
    const { code, roster } = this.table;
    const tally = new Tally();
    for await (const { text } of eachLine(this.conversion, code, 'results')) {
      const result = parseText(text, oldResultSchema);
      if (result) tally.add(result);
      this.noteNames(result?.players ?? []);
    }
    if (!tally.hasGamesByName) return [];
    for await (const { result, you } of eachCopyAt(this.conversion, code)) {
      tally.addCopy(result, you);
    }
    return tally.namesExplained(roster);
  }

  private async convertResults(explained: readonly Named[]): Promise<void> {
    const { conversion } = this;
    const { code, roster, holders } = this.table;
    const recordOf = recordsAt(conversion, code);
    let number = 0;
    for await (const { text } of eachLine(conversion, code, 'results')) {
      const stored = parseText(text, oldResultSchema);
      if (!stored || this.witnesses.has(stored.number)) {
        conversion.damaged += 1;
        const row = {
          id: `${DAMAGED} ${conversion.damaged}`,
          code,
          number: number + 1,
          result: text,
        };
        await conversion.db.insertInto('games').values(row).execute();
        continue;
      }
      const { keys, ...old } = stored;
      number = old.number;
      const players = hasOnlyNames(old) ? playersByName(old, roster, explained) : old.players;
      const others = hasOnlyNames(old) ? [] : this.othersIn(number);
      this.witnesses.set(number, [players ?? [], ...others]);
      const whose = new Map<string, Whose>();
      for (const { id } of players ?? []) {
        const key = keys?.[id] ?? roster.everyone.find((one) => one.id === id)?.key;
        // A game stayed in a record when its table was taken off the list.
        const person = holders.get(key ?? '') ?? recordOf(number, id);
        whose.set(id, { key: key ?? null, person: person ?? null });
      }
      const result = withIds({ ...old, players }, ...others);
      await addTableGame(conversion.db, { code, result }, whose);
    }
  }

  private async convertRounds(game: number): Promise<void> {
    const { conversion } = this;
    const { code } = this.table;
    const groups = this.witnesses.get(game) ?? this.othersIn(game);
    let round = 0;
    for await (const { text } of eachLine(conversion, code, `game-${game}`)) {
      round += 1;
      const record = parseText(text, gameRecordSchema);
      if (record) {
        // Only release 1.1 noted when a round ended, and who had its seats.
        const seated = (record.endedAt && this.finishersOf(game)[round - 1]) || [];
        const players = record.players.map((name) => idOfName(name, seated, ...groups));
        await addRound(conversion.db, { code, game, round }, { record, players });
      } else {
        conversion.damaged += 1;
        await conversion.db
          .insertInto('rounds')
          .values({ code, game, round, record: text })
          .execute();
      }
    }
  }
}
