// Results wait here until the server has them. It takes each id once, so sending again is safe.
import type { GameResult } from '@kings-corner/protocol';
import { useEffect } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { stored } from '../browser/storage.ts';
import { callPerson } from '../person/calls.ts';
import { adoptOwnSeats } from '../person/seats.ts';
import { ensurePerson, notePersonChanged, usePerson } from '../person/store.ts';

const MOST_KEPT = 1000;
/** Five of the longest results fit in one request. */
const BATCH = 5;
const RETRY_MS = 30_000;

const ownGame = v.object({
  id: v.string(),
  you: v.string(),
  result: v.custom<GameResult>((result) => typeof result === 'object'),
});

type OwnGame = v.InferOutput<typeof ownGame>;

const saved = stored('localStorage', 'results', v.array(ownGame), []);

const useUnsent = create(() => ({ count: saved.read().length }));

function keep(games: OwnGame[]): void {
  saved.write(games);
  useUnsent.setState({ count: games.length });
}

export function keepResult(game: OwnGame): void {
  keep([...saved.read(), game].slice(-MOST_KEPT));
}

export function forgetResults(): void {
  keep([]);
}

async function sendResults(): Promise<void> {
  // Whatever that is doing may make the person, and two must not be made.
  await adoptOwnSeats();
  if (await ensurePerson()) return;
  const unsent = saved.read();
  const sent = new Set<string>();
  for (let from = 0; from < unsent.length; from += BATCH) {
    const games = unsent.slice(from, from + BATCH);
    const answer = await callPerson('addGames', { games });
    if (answer.ok) for (const { id } of games) sent.add(id);
    else if (answer.trouble !== 'bad-request') break;
  }
  keep(saved.read().filter(({ id }) => !sent.has(id)));
  if (sent.size > 0) notePersonChanged();
}

/** Sends results for as long as it is mounted. Gives how many are waiting for a name to go under. */
export function useResultsSent(): number {
  const { count } = useUnsent();
  const hasName = usePerson() !== null;
  useEffect(() => {
    if (count === 0 || !hasName) return undefined;
    const timer = setInterval(sendResults, RETRY_MS);
    addEventListener('online', sendResults);
    void sendResults();
    return () => {
      clearInterval(timer);
      removeEventListener('online', sendResults);
    };
  }, [count, hasName]);
  return hasName ? 0 : count;
}
