import { listed, t } from '@kings-corner/messages';
import { memberWith, type Participant, playerWith, type RoomPart } from '@kings-corner/protocol';
import { itemAt, type Seating, seatsOf, teamOf } from '@kings-corner/rules';
import type { Likeness } from '../ui/avatar.tsx';

/** Who is in a game, and which of them is reading. */
export interface Cast {
  readonly names: readonly string[];
  readonly seating: Seating;
  readonly seat: number | null;
  /** Others hold the reader's device in turn, so "You" would not say whose seat it is. */
  readonly isShared?: boolean;
  /** By team, where they are not the teams' own numbers. */
  readonly colors?: readonly number[];
  /** By seat. A saved record has none. */
  readonly looks?: readonly { readonly face: string | null; readonly isBot: boolean }[];
}

/** What a room calls its computers, whoever is reading. */
const TITLES = [
  'Duke',
  'Duchess',
  'Baron',
  'Countess',
  'Earl',
  'Squire',
  'Marquis',
  'Dame',
] as const;

/** In the reader's language. */
export function computerName(name: string): string {
  const title = TITLES.find((one) => one === name);
  return title ? t(`names.computer.${title}`) : name;
}

/** A person keeps their name, even if a computer could have it too. */
export function playerName({ name, bot }: Pick<Participant, 'name' | 'bot'>): string {
  return bot ? computerName(name) : name;
}

/** A round that has ended belongs to those who played it, whoever has their seats now. */
export function castOf(
  { seats, teams, game, you, people }: RoomPart,
  seat: number | null,
  named = game?.playedBy,
): Cast {
  const players = named ?? seats;
  const ownSeat = named ? players.findIndex(({ id }) => id === you) : seat;
  return {
    names: players.map(playerName),
    seating: { players: players.length, teams },
    seat: ownSeat === -1 ? null : ownSeat,
    isShared: people.some(({ id, sharesWith }) => id === you && sharesWith.length > 0),
    colors: game?.colors,
    looks: players.map(({ face, bot }) => ({ face, isBot: bot !== null })),
  };
}

/** The names for the totals. Once the game is over, each seat's is whoever is credited with it. */
export function creditedOf(room: RoomPart, seat: number | null): Cast {
  return castOf(room, seat, (room.game?.winners && room.game.countsFor) ?? undefined);
}

/** For `data-team`. A player keeps their color when a seat before theirs closes. */
export function colorOf({ colors }: Cast, team: number): number {
  return colors?.[team] ?? team;
}

/** What an avatar is drawn from. */
export function likenessOf({ names, looks }: Cast, seat: number): Likeness {
  return { name: itemAt(names, seat), ...looks?.[seat] };
}

/** The values for a sentence about a player: `{isYou, select, true {…} other {{name} …}}`. */
export function who({ names, seat: own }: Cast, seat: number): { isYou: boolean; name: string } {
  return { isYou: seat === own, name: itemAt(names, seat) };
}

/** A label that stands alone. A sentence takes `who`, since "you" changes the words around it. */
export function seatName(cast: Cast, seat: number): string {
  return cast.isShared ? itemAt(cast.names, seat) : t('names.seat', who(cast, seat));
}

export function isOwnTeam({ seating, seat }: Cast, team: number): boolean {
  return seat !== null && teamOf(seating, seat) === team;
}

export function teamName(cast: Cast, team: number): string {
  const seats = seatsOf(cast.seating, team);
  const ownFirst = [...seats].sort((a, b) => Number(b === cast.seat) - Number(a === cast.seat));
  return listed(ownFirst.map((seat) => seatName(cast, seat)));
}

/** What a total is listed under: a player's name, "Us" and "Them", or a team's color. */
export function teamTag(cast: Cast, team: number): string {
  const { seating, seat } = cast;
  if (seating.teams === 0) return seatName(cast, team);
  if (isOwnTeam(cast, team)) return t('names.us');
  return seating.teams === 2 && seat !== null ? t('names.them') : t('names.team', { team });
}

/** A room that nobody has named is called after its creator, in the reader's language. */
export function roomName({ name, namedAfter }: Pick<RoomPart, 'name' | 'namedAfter'>): string {
  return name ?? t('server.defaultTableName', { name: namedAfter ?? t('names.someone') });
}

/** The name of a member or a computer player who has a seat. */
export function seatHolder(room: RoomPart, id: string): string {
  const player = playerWith(room, id);
  return player ? playerName(player) : t('names.someone');
}

export function personName(room: RoomPart, id: string | null): string {
  return memberWith(room, id)?.name ?? t('names.someone');
}
