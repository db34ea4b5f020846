import { t } from '@kings-corner/messages';
import { BOT_LEVELS, isOffered, type RoomPart } from '@kings-corner/protocol';
import { teamOf } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import { Avatar } from '../ui/avatar.tsx';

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
    room.teams > 0 && team !== undefined && t('names.team', { team }),
    id === room.you && t('people.note.you'),
    id === room.host && t('people.note.host'),
    player?.bot && t('people.note.computer'),
    player?.bot && !isOffered(room, 'bot', { bot: id }) && t(`names.level.${player.bot}`),
    person?.present === false && t('people.note.away'),
    player?.standIn && t('people.note.standIn'),
    !player &&
      person?.present &&
      t(person.waiting ? 'people.note.waiting' : 'people.note.watching'),
  ];
  return (
    <li className="person" data-team={team}>
      <Avatar name={name} isBot={!person} />
      <span className="person-name">
        <bdi className="clipped">{name}</bdi>{' '}
        <small>{notes.filter(Boolean).join(t('people.noteSeparator'))}</small>
      </span>
      {children}
    </li>
  );
}

/** Shown to the host, for a bot. */
export function BotLevelSelect({ room, id }: RowProps): ReactNode {
  const player = room.seats.find((one) => one.id === id);
  if (!player?.bot || !isOffered(room, 'bot', { bot: id })) return null;
  return (
    <select
      aria-label={t('people.levelOf', { name: player.name })}
      value={player.bot}
      onChange={({ target }) =>
        ask('bot', { bot: id, level: BOT_LEVELS[target.selectedIndex] ?? 'normal' })
      }
    >
      {BOT_LEVELS.map((level) => (
        <option key={level} value={level}>
          {t(`names.level.${level}`)}
        </option>
      ))}
    </select>
  );
}
