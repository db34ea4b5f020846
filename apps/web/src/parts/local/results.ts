// Results wait here until the server has them. It takes each id once, so sending again is safe.

import type { GameResult } from '@kings-corner/protocol';
import useSWR from 'swr';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import { useStored } from '../../base/browser/use-stored.ts';
import { callPerson } from '../../base/session/calls.ts';
import { ensurePerson } from '../../base/session/ensure-person.ts';
import { ON_MOUNT, pollEvery } from '../../base/session/fetched.ts';
import { notePersonChanged, usePerson } from '../../base/session/person.ts';

const MOST_KEPT = 1000;
const RETRY_MS = 30_000;

const ownGame = v.object({
  id: v.string(),
  you: v.string(),
  result: v.custom<GameResult>((result) => typeof result === 'object'),
});

type OwnGame = v.InferOutput<typeof ownGame>;

const saved = stored('localStorage', 'results', v.array(ownGame), []);

function allBut({ id }: OwnGame): OwnGame[] {
  return saved.read().filter((one) => one.id !== id);
}

export function keepResult(game: OwnGame): void {
  saved.write([...allBut(game), game].slice(-MOST_KEPT));
}

export function forgetResults(): void {
  saved.write([]);
}

async function sendEach(): Promise<void> {
  if (await ensurePerson()) return;
  const unsent = saved.read();
  for (const game of unsent) {
    const answer = await callPerson('addGames', { games: [game] });
    if (answer.ok) saved.write(allBut(game));
    // A result that the server rejects must not block the rest.
    else if (answer.trouble !== 'bad-request') break;
  }
  if (saved.read().length < unsent.length) notePersonChanged();
}

/** Sends results for as long as it is mounted. Gives how many are waiting for a name to go under. */
export function useResultsSent(): number {
  const count = useStored(saved, ({ length }) => length);
  const hasName = usePerson() !== null;
  // The newest goes last, so the key holds still while the others are sent.
  const newest = useStored(saved, (games) => games.at(-1)?.id);
  useSWR(hasName && newest ? ['results', newest] : null, sendEach, {
    ...ON_MOUNT,
    ...pollEvery(RETRY_MS),
    revalidateOnReconnect: true,
  });
  return hasName ? 0 : count;
}
