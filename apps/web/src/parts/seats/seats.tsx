import { t } from '@kings-corner/messages';
import { itemAt, teamOf } from '@kings-corner/rules';
import { memo, type ReactNode, useMemo, useRef } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { seatName } from '../../base/words/people.ts';
import { Seat } from './seat.tsx';
import { useShortNames } from './short-names.ts';
import { spotsOf } from './spots.ts';
import './seats.css';
import './row.css';
import './around.css';

/** On a phone, more plaques than this become a row of faces, the viewer's among them. */
const MOST_PLAQUES = 3;

/** Something that was just said. Someone who watches has no seat. */
export interface Bubble {
  readonly key: number;
  readonly seat: number | null;
  readonly words: ReactNode;
}

export function isCrowd({ view }: Scene): boolean {
  return view.seating.players - (view.seat === null ? 0 : 1) > MOST_PLAQUES;
}

interface SeatsProps {
  scene: Scene;
  /** The latest is last. */
  bubbles: readonly Bubble[];
}

/** Everyone, in the order they play. */
export const Seats = memo(function Seats({ scene, bubbles }: SeatsProps): ReactNode {
  const { room, game, view, cast } = scene;
  const spots = spotsOf(view.seating.players, view.seat);
  const list = useRef<HTMLUListElement>(null);
  const names = useMemo(() => cast.names.map((_, seat) => seatName(cast, seat)), [cast]);
  const labels = useShortNames(names, list, '.seat-name:not([data-you])');
  const inRow = isCrowd(scene) ? spots : spots.filter(({ side }) => side !== 'own');

  function bubbleAt(seat: number | null): ReactNode {
    const bubble = bubbles.findLast((one) => one.seat === seat);
    const column = inRow.findIndex((spot) => spot.seat === seat);
    const across = column === -1 ? 0 : (column + 0.5) / inRow.length;
    return (
      bubble && (
        <p
          key={bubble.key}
          className="bubble"
          style={{ '--across': across }}
          data-half={across > 0.5 ? 'right' : 'left'}
          data-tail={column !== -1 || undefined}
          data-latest={bubble === itemAt(bubbles, -1) || undefined}
          aria-hidden="true"
        >
          <span>{bubble.words}</span>
        </p>
      )
    );
  }

  return (
    <>
      <ul
        ref={list}
        className="seats"
        aria-label={t('table.players')}
        style={{ '--seats': spots.length }}
        data-few={inRow.length < MOST_PLAQUES || undefined}
        data-per-side={spots.filter(({ side }) => side === 'left').length}
      >
        {spots.map((spot) => (
          <Seat
            key={spot.seat}
            {...{ room, game, cast }}
            {...spot}
            label={labels[spot.seat] ?? ''}
            total={itemAt(view.totals, teamOf(view.seating, spot.seat))}
            handSize={itemAt(view.handSizes, spot.seat)}
            isOnTurn={view.turn === spot.seat}
          >
            {bubbleAt(spot.seat)}
          </Seat>
        ))}
      </ul>
      {bubbleAt(null)}
    </>
  );
});
