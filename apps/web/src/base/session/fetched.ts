// What the page asks of the server over HTTP, cached by SWR. The door and the table do not load it.
import type {
  PersonAnswer,
  PersonCall,
  PersonRecord,
  PersonRequest,
} from '@kings-corner/protocol/person';
import { useEffect } from 'react';
import useSWR, { mutate, SWRConfig, type SWRConfiguration, type SWRResponse } from 'swr';
import { callPerson } from './calls.ts';
import { untilHandedIn } from './hand-in.ts';
import { usePersonState } from './person.ts';

/** Fetches each time that a component mounts, and at no other time. */
export const ON_MOUNT = {
  dedupingInterval: 0,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
};

/** Retries at a steady rate, where SWR would wait longer each time. */
export function retryEvery(
  ms: number,
): Pick<SWRConfiguration, 'shouldRetryOnError' | 'onErrorRetry'> {
  return {
    shouldRetryOnError: true,
    onErrorRetry: (_error, _key, _config, retry, options) => void setTimeout(retry, ms, options),
  };
}

/** Polls in a hidden tab too, and with no network, since the server may be on this device. */
export function pollEvery(
  ms: number,
): Pick<SWRConfiguration, 'refreshInterval' | 'refreshWhenHidden' | 'refreshWhenOffline'> {
  return { refreshInterval: ms, refreshWhenHidden: true, refreshWhenOffline: true };
}

/** Rejects if the call is refused, so that SWR keeps the last answer. */
async function answerTo<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call>,
): Promise<PersonAnswer<Call>> {
  await untilHandedIn();
  const answer = await callPerson(call, request);
  if (!answer.ok) throw new Error(answer.trouble);
  return answer.value;
}

/** The answer to a call about the device's person, fetched again whenever that person changes. */
export function usePersonCall<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call> | null,
  options?: SWRConfiguration<PersonAnswer<Call>>,
): SWRResponse<PersonAnswer<Call>> {
  const response = useSWR(request && ([call, request] as const), (key) => answerTo(...key), {
    ...ON_MOUNT,
    ...options,
  });
  const refetch = response.mutate;
  useEffect(
    () => usePersonState.subscribe(({ revision }, was) => revision !== was.revision && refetch()),
    [refetch],
  );
  return response;
}

/** Null until there is a finished game. */
export function useRecord(): PersonRecord | null {
  const hasPerson = usePersonState(({ profile }) => profile !== null);
  const { data } = usePersonCall('record', hasPerson ? {} : null);
  return data?.games ? data : null;
}

export function forgetFetched(): void {
  // This tells whatever is on screen, but skips paged lists.
  void mutate(() => true, undefined, { revalidate: false });
  const { cache } = SWRConfig.defaultValue;
  for (const key of cache.keys()) cache.delete(key);
}
