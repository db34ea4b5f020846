import { t } from '@kings-corner/messages';
import { type Member, memberWith, playerWith, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { type Sitter, sitterIn } from './line-up.ts';
import './people.css';

interface NameplateProps {
  room: RoomPart;
  sitter: Sitter;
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

function notesOn(room: RoomPart, { id, bot }: Sitter): string {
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
export function Nameplate({ room, sitter }: NameplateProps): ReactNode {
  const { name, team, isBot } = sitter;
  return (
    <span className="nameplate">
      <bdi>{name}</bdi>{' '}
      {team !== undefined && <span className="spoken">{t('names.team', { team })} </span>}
      {isBot && <span className="spoken">{t('people.note.computer')} </span>}
      <small>{notesOn(room, sitter)}</small>
    </span>
  );
}

/** A face, with its team's badge pinned to it. */
export function Portrait({ sitter }: { sitter: Sitter }): ReactNode {
  return (
    <span className="portrait" data-team={sitter.team}>
      <Avatar {...sitter} />
      {sitter.team !== undefined && <TeamBadge team={sitter.team} />}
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
        .flatMap((id) => sitterIn(room, id) ?? [])
        .map((sitter) => (
          <li key={sitter.id}>
            <Button look="row" onClick={() => onPick(sitter.id)}>
              <Portrait sitter={sitter} />
              <Nameplate room={room} sitter={sitter} />
            </Button>
          </li>
        ))}
    </ul>
  );
}
