import { BOT_LEVELS, type RoomPart } from '@kings-corner/protocol';
import { teamOf } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import { Avatar } from '../ui/avatar.tsx';
import { LEVEL_NAMES, TEAM_COLORS } from '../words/people.ts';
import { isHost } from './roles.ts';
import './person-row.css';

interface RowProps {
  room: RoomPart;
  id: string;
}

/** A member or a bot in a list, with what may be done to them. */
export function PersonRow({ room, id, children }: RowProps & { children?: ReactNode }): ReactNode {
  const seat = room.seats.findIndex((player) => player.id === id);
  const player = room.seats[seat];
  const person = room.people.find((one) => one.id === id);
  const name = (player ?? person)?.name ?? '';
  const team = player && teamOf({ players: room.seats.length, teams: room.teams }, seat);
  const notes = [
    room.teams > 0 && team !== undefined && `${TEAM_COLORS[team]} team`,
    id === room.you && 'you',
    id === room.host && 'host',
    player?.bot && (isHost(room) ? 'computer' : `computer, ${LEVEL_NAMES[player.bot]}`),
    person?.present === false && 'away',
    player?.standIn && 'the computer stands in',
    !player && person?.present && (person.waiting ? 'waiting for a seat' : 'watching'),
  ];
  return (
    <li className="person" data-team={team}>
      <Avatar name={name} isBot={!person} />
      <span className="person-name">
        <bdi className="clipped">{name}</bdi> <small>{notes.filter(Boolean).join(', ')}</small>
      </span>
      {children}
    </li>
  );
}

/** Shown to the host, for a bot. */
export function BotLevelSelect({ room, id }: RowProps): ReactNode {
  const player = room.seats.find((one) => one.id === id);
  if (!player?.bot || !isHost(room)) return null;
  return (
    <select
      aria-label={`Level of ${player.name}`}
      value={player.bot}
      onChange={({ target }) =>
        ask('bot', { bot: id, level: BOT_LEVELS[target.selectedIndex] ?? 'normal' })
      }
    >
      {BOT_LEVELS.map((level) => (
        <option key={level} value={level}>
          {LEVEL_NAMES[level]}
        </option>
      ))}
    </select>
  );
}
