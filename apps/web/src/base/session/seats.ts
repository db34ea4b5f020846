import type { DeviceSeat } from '@kings-corner/protocol/person';
import { useEffect, useState } from 'react';
import { callPerson } from './calls.ts';
import { untilHandedIn } from './hand-in.ts';
import { usePersonState } from './person.ts';
import { useRoomState } from './room.ts';

/** The members that this device holds at a table. Null until the server has answered. */
export function useDeviceSeats(code: string | undefined): readonly DeviceSeat[] | null {
  const [seats, setSeats] = useState<readonly DeviceSeat[] | null>(null);
  const revision = usePersonState((state) => state.revision);
  // Fetched again whenever this changes.
  const standing = useRoomState(({ known, refused }) => refused ?? known?.room.you);
  useEffect(() => {
    if (!code || standing === undefined) return undefined;
    let isCurrent = true;
    void untilHandedIn()
      .then(() => callPerson('seats', { code }))
      .then((answer) => isCurrent && setSeats(answer.ok ? answer.value.seats : []));
    return () => {
      isCurrent = false;
    };
  }, [code, standing, revision]);
  return seats;
}

/** Whether the tab's member at the open table is the device's person. Null until that is known. */
export function useIsOwnSeat(): boolean | null {
  const you = useRoomState(({ known }) => known?.room.you);
  const code = useRoomState(({ known }) => known?.room.code);
  const seats = useDeviceSeats(you ? code : undefined);
  if (you === null) return false;
  return seats?.some(({ member, isOwn }) => isOwn && member === you) ?? null;
}
