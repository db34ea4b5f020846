import { HOUR_MS, isHost, type RoomPart } from '@kings-corner/protocol';
import { create } from 'zustand';
import { lateOwner } from './awaited.ts';

const EVENING_MS = 6 * HOUR_MS;

/** When each table was taken in charge. It outlasts the lobby, which a game unmounts. */
const useCharges = create<Record<string, number>>(() => ({}));

export function takeCharge({ code }: RoomPart): void {
  useCharges.setState({ [code]: Date.now() });
}

/** Whether the viewer is host only because the owner is late, and has not acted as one tonight. */
export function useIsStandingBy(room: RoomPart): boolean {
  const since = useCharges((charges) => charges[room.code] ?? 0);
  return isHost(room) && lateOwner(room) !== undefined && Date.now() - since > EVENING_MS;
}
