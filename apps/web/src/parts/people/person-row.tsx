import { t } from '@kings-corner/messages';
import { type Member, memberWith, playerWith, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { type ListedPlayer, listedPlayer } from './line-up.ts';
import './people.css';

interface NameplateProps {
  room: RoomPart;
  player: ListedPlayer;
}

function noteOnWatcher(
  { game, next }: RoomPart,
  { id, dealtIn, placeInLine }: Member,
): string | null {
  if (dealtIn) return t('people.note.dealtIn');
  if (next?.seats.includes(id)) return game && t('people.note.nextGame');
  const place = next ? next.sittingOut.indexOf(id) + 1 : placeInLine;
  return place ? t('people.note.waiting', { place }) : game && t('people.note.watching');
}

function notesOn(room: RoomPart, { id, bot }: ListedPlayer): string {
  const player = playerWith(room, id);
  const person = memberWith(room, id);
  const sharers = (person?.sharesWith ?? []).flatMap(
    (other) => memberWith(room, other)?.name ?? [],
  );
  const notes = [
    id === room.you && t('people.note.you'),
    id === room.host && t('people.note.host', { isOwner: id === room.owner }),
    person?.rank === 'guest' && t('people.note.guest'),
    person?.invitedBy && t('people.note.invited'),
    sharers.length > 0 && t('people.note.shares', { names: sharers }),
    bot && t(`names.level.${bot}`),
    person && (!person.present || person.idle) && t('people.note.away'),
    player?.standIn && t('people.note.standIn'),
    !player && person?.present && noteOnWatcher(room, person),
  ];
  return notes.filter(Boolean).join(t('people.noteSeparator'));
}

/** A name in full, however long, over a few words on what they are at this table. */
export function Nameplate({ room, player }: NameplateProps): ReactNode {
  const { name, team, isBot } = player;
  return (
    <span className="nameplate">
      <bdi>{name}</bdi>{' '}
      {team !== undefined && <span className="spoken">{t('names.team', { team })} </span>}
      {isBot && <span className="spoken">{t('people.note.computer')} </span>}
      <small>{notesOn(room, player)}</small>
    </span>
  );
}

/** A face, with its team's badge pinned to it. */
export function Portrait({ player }: { player: ListedPlayer }): ReactNode {
  return (
    <span className="portrait" data-team={player.team}>
      <Avatar {...player} />
      {player.team !== undefined && <TeamBadge team={player.team} />}
    </span>
  );
}

interface PeopleListProps {
  room: RoomPart;
  ids: readonly string[];
  label?: string;
  onPick: (id: string) => unknown;
}

/** Members and computer players, any of whom may be pressed. */
export function PeopleList({ room, ids, label, onPick }: PeopleListProps): ReactNode {
  return (
    <ul className="people" aria-label={label}>
      {ids
        .flatMap((id) => listedPlayer(room, id) ?? [])
        .map((player) => (
          <li key={player.id}>
            <Button look="row" onClick={() => onPick(player.id)}>
              <Portrait player={player} />
              <Nameplate room={room} player={player} />
            </Button>
          </li>
        ))}
    </ul>
  );
}
