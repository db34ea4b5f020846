import { t } from '@kings-corner/messages';
import { formatCode, isOffered, type RoomPart } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { useMedia } from '../../base/browser/hooks.ts';
import { PlayingCard } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import { usePreferences } from '../../base/session/preferences.ts';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { showOverlay } from '../../parts/frame/overlay.ts';
import { Invite } from '../../parts/invite/invite.tsx';
import type { ListedPlayer } from '../../parts/people/line-up.ts';
import { Nameplate, Portrait } from '../../parts/people/person-row.tsx';
import './card-table.css';
import './centerpiece.css';
import './large-text.css';

/**
 * Where so many players sit, clockwise from the viewer, by the points of the compass. The
 * south-east chair is the last to be taken, so the empty one stays under the host's finger.
 */
const CHAIRS = [
  [],
  ['s'],
  ['s', 'n'],
  ['s', 'nw', 'ne'],
  ['s', 'w', 'n', 'e'],
  ['s', 'w', 'nw', 'ne', 'e'],
  ['s', 'sw', 'w', 'n', 'ne', 'e'],
  ['s', 'sw', 'w', 'nw', 'n', 'ne', 'e'],
  ['s', 'sw', 'w', 'nw', 'n', 'ne', 'e', 'se'],
];

const KINGS = ['KS', 'KH', 'KD', 'KC'] as const;

/** All that a guest needs, and that fits between the chairs of a phone's full table. */
function SmallInvite({ room }: { room: RoomPart }): ReactNode {
  const { locked } = room.settings;
  return (
    <div className="plaque" data-small>
      {locked && <Icon name="lock" />}
      <b className="table-code">
        <bdi>{locked ? t('invite.locked.short') : formatCode(room.code)}</bdi>
      </b>
      <Button onClick={() => showOverlay('invite')}>{t('lobby.invite')}</Button>
    </div>
  );
}

interface CardTableProps {
  room: RoomPart;
  players: readonly ListedPlayer[];
  /** Inviting is the host's business, so a guest gets little of it. */
  isGuest: boolean;
  onPick: (id: string) => void;
}

/** The game that would start now: who is in it, in which seat, and in which team. */
export function CardTable({ room, players, isGuest, onPick }: CardTableProps): ReactNode {
  const { ask } = useRoom();
  const level = usePreferences(({ botLevel }) => botLevel);
  const isWide = useMedia('(min-width: 44em)');
  const isTall = useMedia('(min-height: 500px)');
  const isEasy = usePreferences(({ easy }) => easy);
  const isTextLarge = useMedia('(max-width: 18em)') || (isEasy && !isWide);
  const chairs = CHAIRS[players.length] ?? [];
  const own = Math.max(
    0,
    players.findIndex(({ id }) => id === room.you),
  );
  const hasSides = chairs.includes('w');
  return (
    <section
      className="card-table"
      data-sides={hasSides || undefined}
      data-large-text={isTextLarge || undefined}
    >
      <div className="centerpiece">
        {KINGS.map((king) => (
          <PlayingCard key={king} card={king} />
        ))}
        {!isGuest && !isTextLarge && isTall && (isWide || !hasSides) ? (
          <div className="plaque">
            <Invite room={room} />
          </div>
        ) : (
          <SmallInvite room={room} />
        )}
      </div>
      <ol aria-label={t('lobby.seats')}>
        {players.map((player, seat) => (
          <li
            key={player.id}
            className="chair"
            data-chair={chairs.at(seat - own)}
            data-kept={!room.next?.seats.includes(player.id) || undefined}
            data-own={player.id === room.you || undefined}
          >
            <button type="button" onClick={() => onPick(player.id)}>
              {player.id === room.host && <Crown />}
              <Portrait player={player} />
              <Nameplate room={room} player={player} />
            </button>
          </li>
        ))}
      </ol>
      {players.length === 1 && (
        <p className="chair" data-chair="n" data-empty>
          <span className="empty-chair" />
          <span className="nameplate">{t('lobby.emptyChair')}</span>
        </p>
      )}
      {players.length < MAX_PLAYERS && isOffered(room, 'bot') && (
        <div className="chair" data-chair="se" data-empty>
          <button type="button" onClick={() => ask('bot', { level })}>
            <span className="empty-chair">
              <Icon name="plus" />
            </span>
            <span className="nameplate">{t('lobby.addComputer')}</span>
          </button>
        </div>
      )}
    </section>
  );
}
