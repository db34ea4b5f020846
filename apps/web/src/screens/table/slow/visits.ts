// A visit to a slow table lasts while its page is in view.

import { useEffect, useState } from 'react';
import { useIsHidden } from '../../../base/browser/hooks.ts';
import { useRoom, useRoomState } from '../../../base/session/room.ts';

/**
 * Disconnects while the page is hidden, since connected members get no notification. Gives the
 * number of this visit, which is 0 for someone who was here before the table turned slow.
 */
export function useVisit(isSlow: boolean): number {
  const client = useRoom();
  const isHidden = useIsHidden();
  const isAllSent = useRoomState(
    ({ pending, unsent }) => isSlow && pending.length + unsent.length === 0,
  );
  const isOpen = useRoomState(({ status }) => status === 'open');
  const [visit, setVisit] = useState({ number: 0, isOpen: false });

  useEffect(() => {
    if (isSlow && isHidden && isAllSent) client.rest();
  }, [client, isSlow, isHidden, isAllSent]);

  if (visit.isOpen === isOpen) return visit.number;
  const number = visit.number + Number(isOpen && isSlow);
  setVisit({ number, isOpen });
  return number;
}
