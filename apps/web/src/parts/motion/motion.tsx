import type { View } from '@kings-corner/rules';
import {
  createContext,
  type ReactNode,
  type RefObject,
  use,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Piece } from '../../base/cards/pieces.ts';
import { Flights, type Landmark } from './flights.ts';
import type { Pose } from './geometry.ts';
import './motion.css';

/** Cards have the same ids in every deal, so each one reports again when `deal` changes. */
export const Stage = createContext<{ flights: Flights; deal: string | null } | null>(null);

interface MotionProps {
  view: View;
  /** Changes with each deal. */
  deal: string | null;
  children: ReactNode;
}

/** Inside this, a card that is drawn in a new place flies there. */
export function Motion({ view, deal, children }: MotionProps): ReactNode {
  const [flights] = useState(() => new Flights());
  const stage = useMemo(() => ({ flights, deal }), [flights, deal]);
  useLayoutEffect(() => flights.show(view, deal), [flights, view, deal]);
  return (
    <Stage value={stage}>
      {children}
      <div
        ref={(layer) => {
          flights.layer = layer;
        }}
        className="tokens"
      />
    </Stage>
  );
}

/** Says where a card now lies on the screen. The element that takes the ref is the one that flies. */
export function useFlight(piece: Piece, pose: Pose): RefObject<HTMLSpanElement | null> {
  const ref = useRef<HTMLSpanElement>(null);
  const stage = use(Stage);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element) stage?.flights.place(piece.id, { piece, element, pose });
    return () => stage?.flights.place(piece.id, null);
  });
  return ref;
}

/** Says where something is that cards and chips fly from and to. */
export function useLandmark(name: Landmark, pose: Pose | null): void {
  const stage = use(Stage);
  useLayoutEffect(() => {
    if (pose) stage?.flights.landmarks.set(name, pose);
  });
}
