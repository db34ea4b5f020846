import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { type ListedPlayer, leftOut } from '../../parts/people/line-up.ts';
import { PeopleList } from '../../parts/people/person-row.tsx';

const GROUPS = ['waiting', 'standing', 'away'] as const;

interface BenchProps {
  room: RoomPart;
  /** Those who are shown at the table. */
  players: readonly ListedPlayer[];
  onPick: (id: string) => void;
}

/** Those who would not be in the game that starts now. */
export function Bench({ room, players, onPick }: BenchProps): ReactNode {
  const { away, ...present } = leftOut(room);
  const people = {
    ...present,
    away: away.filter(({ id }) => !players.some((one) => one.id === id)),
  };
  return GROUPS.filter((group) => people[group].length > 0).map((group) => {
    const title = t(`lobby.bench.${group}`);
    return (
      <section key={group} className="lobby-group">
        <h2>{title}</h2>
        <PeopleList
          room={room}
          ids={people[group].map(({ id }) => id)}
          label={title}
          onPick={onPick}
        />
        {group === 'waiting' && (
          <p className="muted">
            {t('lobby.bench.takeTurns', { maySwap: isOffered(room, 'swap') })}
          </p>
        )}
      </section>
    );
  });
}
