import type { Pairing } from '@kings-corner/protocol/person';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import useSWR from 'swr';
import { callPerson, type Outcome, type PersonTrouble } from '../../base/session/calls.ts';
import { ON_MOUNT, pollEvery } from '../../base/session/fetched.ts';
import { loadPerson, notePersonChanged } from '../../base/session/person.ts';

const CHECK_MS = 1000;

interface PairingState {
  readonly pairing: Pairing | null;
  /** By `performance.now()`. */
  readonly endsAt: number;
  readonly trouble: PersonTrouble | null;
}

const NONE: PairingState = { pairing: null, endsAt: 0, trouble: null };

/**
 * Follows a device code, on either device. The function takes the answer to any call about it,
 * or null to start again.
 */
export function usePairing(
  side: 'old' | 'new',
): [PairingState, (answer: Outcome<Pairing> | null) => void] {
  const [state, setState] = useState(NONE);
  const { pairing } = state;
  const take = useCallback((answer: Outcome<Pairing> | null) => {
    if (!answer) return setState(NONE);
    if (answer.ok) {
      const { value } = answer;
      return setState({
        pairing: value,
        endsAt: performance.now() + value.remaining,
        trouble: null,
      });
    }
    const { trouble } = answer;
    setState((was) => ({ ...(trouble === 'unknown-code' ? NONE : was), trouble }));
  }, []);

  const isWaiting = pairing?.state === 'asked' || (side === 'old' && pairing?.state === 'offered');
  useSWR(isWaiting ? { code: pairing.code } : null, (request) => callPerson('checkCode', request), {
    ...ON_MOUNT,
    ...pollEvery(CHECK_MS),
    onSuccess: take,
  });

  const isAgreed = pairing?.state === 'agreed';
  useEffect(() => {
    if (isAgreed) void loadPerson().then(notePersonChanged);
  }, [isAgreed]);

  // Closing the sheet says no, so that the other device is not left waiting.
  const withdraw = useEffectEvent(() => {
    if (pairing?.state === 'asked')
      void callPerson('answerCode', { code: pairing.code, agree: false });
  });
  useEffect(() => () => withdraw(), []);

  return [state, take];
}
