// Results wait here until the server has them. It takes each id once, so sending again is safe.

import { type GameResult, PERSON_LIMITS } from '@kings-corner/protocol';
import type { GameRecord } from '@kings-corner/rules/recording';
import useSWR from 'swr';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import { useStored } from '../../base/browser/use-stored.ts';
import { callPerson } from '../../base/session/calls.ts';
import { ensurePerson } from '../../base/session/ensure-person.ts';
import { ON_MOUNT, pollEvery } from '../../base/session/fetched.ts';
import { notePersonChanged, usePerson } from '../../base/session/person.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { gameUnder } from './own-name.ts';

const MOST_KEPT = 1000;
/** Characters of JSON. The rest of the browser's storage is left for results and all else. */
const ROOM_FOR_ROUNDS = 1_000_000;
const RETRY_MS = 30_000;

const ownGame = v.object({
  id: v.string(),
  you: v.string(),
  result: v.custom<GameResult>((result) => typeof result === 'object'),
  record: v.optional(v.custom<GameRecord>((record) => typeof record === 'object')),
});

type OwnGame = v.InferOutput<typeof ownGame>;

const saved = stored('localStorage', 'results', v.array(ownGame), []);

function allBut({ id }: OwnGame): OwnGame[] {
  return saved.read().filter((one) => one.id !== id);
}

/** The latest games keep their rounds, as far as there is room and the server would take them. */
function withRoundsThatFit(games: readonly OwnGame[]): OwnGame[] {
  let room = ROOM_FOR_ROUNDS;
  const latestFirst = [...games].reverse().map(({ record, ...game }) => {
    const { length } = JSON.stringify(record ?? null);
    if (length > Math.min(room, PERSON_LIMITS.recordLength)) return game;
    room -= length;
    return { ...game, record };
  });
  return latestFirst.reverse();
}

export function keepResult(game: OwnGame): void {
  saved.write(withRoundsThatFit([...allBut(game), game].slice(-MOST_KEPT)));
}

export function forgetResults(): void {
  saved.write([]);
}

/** Says whether it stopped for a reason that will pass. */
async function sendEach(): Promise<boolean> {
  if (await ensurePerson()) return true;
  let isHeldUp = false;
  const unsent = saved.read();
  for (const game of unsent) {
    const games = [gameUnder(usePreferences.getState().name, game)];
    const answer = await callPerson('addGames', { games });
    if (answer.ok) saved.write(allBut(game));
    // A result that the server rejects must not block the rest.
    else if (answer.trouble !== 'bad-request') {
      isHeldUp = answer.trouble !== 'too-many-games';
      break;
    }
  }
  if (saved.read().length < unsent.length) notePersonChanged();
  return isHeldUp;
}

/** Sends results for as long as it is mounted. Gives how many wait for a name, or for the server. */
export function useResultsSent(): { unnamed: number; unsent: number } {
  const count = useStored(saved, ({ length }) => length);
  const hasName = usePerson() !== null;
  // The newest goes last, so the key holds still while the others are sent.
  const newest = useStored(saved, (games) => games.at(-1)?.id);
  const { data: isHeldUp } = useSWR(hasName && newest ? ['results', newest] : null, sendEach, {
    ...ON_MOUNT,
    ...pollEvery(RETRY_MS),
    revalidateOnReconnect: true,
  });
  return { unnamed: hasName ? 0 : count, unsent: isHeldUp ? count : 0 };
}
