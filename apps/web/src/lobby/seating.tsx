import { t } from '@kings-corner/messages';
import { isOffered, isSeated, type Player, type RoomPart } from '@kings-corner/protocol';
import type { Teams } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { ask } from '../connection/intents.ts';
import { usePreferences } from '../memory/preferences.ts';
import { BotLevelSelect, PersonRow } from '../people/person-row.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';

const TEAMS: readonly Teams[] = [0, 2, 3];

function SeatList({ room }: { room: RoomPart }): ReactNode {
  const [movingId, setMovingId] = useState<string | null>(null);
  const moving = room.seats.find(({ id }) => id === movingId);

  function swapWith({ id }: Player): void {
    if (moving && moving.id !== id) void ask('swap', { players: [moving.id, id] });
    setMovingId(moving ? null : id);
  }

  function swapLabel({ id, name }: Player): string {
    if (!moving) return t('lobby.swap.move', { name });
    return id === moving.id ? t('lobby.swap.leave', { name }) : t('lobby.swap.with', { name });
  }

  return (
    <>
      <ol className="people" aria-label={t('lobby.seats')}>
        {room.seats.map((player) => (
          <PersonRow key={player.id} room={room} id={player.id}>
            <BotLevelSelect room={room} id={player.id} />
            {isOffered(room, 'swap') && room.seats.length > 2 && (
              <IconButton
                icon="swap"
                label={swapLabel(player)}
                data-swap={moving && (moving === player ? 'from' : 'to')}
                onClick={() => swapWith(player)}
              />
            )}
            {isOffered(room, 'unseat', { player: player.id }) && (
              <IconButton
                icon="close"
                label={t('lobby.freeSeat', { name: player.name })}
                onClick={() => ask('unseat', { player: player.id })}
              />
            )}
          </PersonRow>
        ))}
      </ol>
      {moving && <p role="status">{t('lobby.swap.question', { name: moving.name })}</p>}
    </>
  );
}

interface SeatingProps {
  room: RoomPart;
  teams: Teams;
  onTeams: (teams: Teams) => void;
}

export function Seating({ room, teams, onTeams }: SeatingProps): ReactNode {
  const level = usePreferences(({ botLevel }) => botLevel);
  const watchers = room.people.filter(({ id, present }) => present && !isSeated(room, id));
  return (
    <section className="panel" aria-labelledby="players">
      <h2 id="players">{t('lobby.players')}</h2>
      <SeatList room={room} />
      {isOffered(room, 'bot') && (
        <Button onClick={() => ask('bot', { level })}>
          <Icon name="plus" /> {t('lobby.addComputer')}
        </Button>
      )}
      {watchers.length > 0 && (
        <p className="muted">{t('lobby.watching', { names: watchers.map(({ name }) => name) })}</p>
      )}
      <Choice
        label={t('lobby.partners')}
        options={TEAMS.map((value) => ({ value, label: t('lobby.teams', { teams: value }) }))}
        value={teams}
        disabled={!isOffered(room, 'configure')}
        onChange={onTeams}
      />
      {teams > 0 && isOffered(room, 'swap') && (
        <p className="muted">{t('lobby.partnersSitApart')}</p>
      )}
    </section>
  );
}
