// Every move saves the whole room, though it changes little of it. Parts are immutable, so the
// text of a lasting part is made once and kept for as long as the part itself.
import type { Game, Round } from '@kings-corner/rules';
import type { Match, Room } from '../room/room.ts';

const texts = new WeakMap<object, string>();

/** One wide character, as in "Ann’s table", makes V8 hold a whole document at twice the size. */
function escapeWide(json: string): string {
  const escaped = json.replace(
    /[\u0080-\uffff]/g,
    (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // Only a fresh copy is held narrow again.
  return Buffer.from(escaped).toString();
}

function lasting(part: object): string {
  let text = texts.get(part);
  if (text === undefined) {
    text = escapeWide(JSON.stringify(part));
    texts.set(part, text);
  }
  return text;
}

/** The JSON of an object that is not empty, with more fields that are JSON already. */
function extend(rest: object, fields: string): string {
  return `${JSON.stringify(rest).slice(0, -1)},${fields}}`;
}

function roundJson({ deal, turns, ...rest }: Round): string {
  const each = turns.map((turn) => (turn === turns.at(-1) ? JSON.stringify(turn) : lasting(turn)));
  return extend(rest, `"deal":${lasting(deal)},"turns":[${each}]`);
}

function gameJson({ rules, round, ...rest }: Game): string {
  return extend(rest, `"rules":${lasting(rules)},"round":${roundJson(round)}`);
}

function matchJson({ game, ...rest }: Match): string {
  return extend(rest, `"game":${gameJson(game)}`);
}

/** Reads back as `JSON.stringify(room)` would. */
export function roomJson({ table, match, ...rest }: Room): string {
  return extend(rest, `"table":${lasting(table)},"match":${match && matchJson(match)}`);
}
