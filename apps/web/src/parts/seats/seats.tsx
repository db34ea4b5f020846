import { t } from '@kings-corner/messages';
import { itemAt, sum, teamOf } from '@kings-corner/rules';
import { memo, type ReactNode, useRef } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { seatName } from '../../base/words/people.ts';
import { Seat } from './seat.tsx';
import { longestWord, useShortNames } from './short-names.ts';
import { spotsOf } from './spots.ts';
import './seats.css';
import './row.css';
import './around.css';

/** On a phone, more plaques than this become a row of faces, the viewer's among them. */
const MOST_PLAQUES = 3;
/** A face and its count are as wide as a name of this many letters. */
const LEAST_LETTERS = 5;

export function isCrowd({ view }: Scene): boolean {
  return view.seating.players - (view.seat === null ? 0 : 1) > MOST_PLAQUES;
}

interface SeatsProps {
  scene: Scene;
  /** The member who has just said something. */
  speaker?: string;
}

/** Everyone, in the order they play. */
export const Seats = memo(function Seats({ scene, speaker }: SeatsProps): ReactNode {
  const { room, game, view, cast } = scene;
  const spots = spotsOf(view.seating.players, view.seat);
  const list = useRef<HTMLUListElement>(null);
  const names = spots.map(({ seat }) => seatName(cast, seat));
  const labels = useShortNames(names, list);
  return (
    <ul
      ref={list}
      className="seats"
      aria-label={t('table.players')}
      style={{
        '--seats': spots.length,
        '--half': Math.ceil(spots.length / 2),
        '--all-letters': sum(names.map((name) => Math.max(LEAST_LETTERS, longestWord(name)))),
      }}
      data-full={spots.filter(({ side }) => side !== 'own').length === MOST_PLAQUES || undefined}
      data-per-side={spots.filter(({ side }) => side === 'left').length}
    >
      {spots.map((spot, at) => (
        <Seat
          key={spot.seat}
          {...{ room, game, cast }}
          {...spot}
          label={labels[at] ?? ''}
          letters={longestWord(itemAt(names, at))}
          total={itemAt(view.totals, teamOf(view.seating, spot.seat))}
          handSize={itemAt(view.handSizes, spot.seat)}
          isOnTurn={view.turn === spot.seat}
          isSpeaking={speaker !== undefined && room.seats[spot.seat]?.id === speaker}
        />
      ))}
    </ul>
  );
});
