// What the home page and other tabs know of the games on this device, without loading them.

import { type GameKind, PATHS } from '@kings-corner/protocol';
import * as v from 'valibot';
import { navigate } from '../../base/browser/route.ts';
import { stored } from '../../base/browser/storage.ts';
import { useStored } from '../../base/browser/use-stored.ts';

const summary = v.object({
  code: v.string(),
  version: v.number(),
  /** Null once the game is over. */
  round: v.nullable(v.number()),
  daily: v.nullish(
    v.object({ date: v.string(), attempt: v.number(), utcOffset: v.nullable(v.number()) }),
  ),
});

type Summary = v.InferOutput<typeof summary>;

const saved = stored('localStorage', 'games', v.record(v.string(), summary), {});

export const watchSummaries = saved.watch;

export function readSummary(kind: GameKind): Summary | undefined {
  return saved.read()[kind];
}

export function useSavedCode(kind: GameKind): string | undefined {
  return useStored(saved, (summaries) => summaries[kind]?.code);
}

/** Says whether it will outlast the page. */
export function writeSummary(kind: GameKind, latest: Summary): boolean {
  saved.write({ ...saved.read(), [kind]: latest });
  return saved.isSaved();
}

export function clearSummaries(): void {
  saved.write({});
}

/** The round that an unfinished game of this kind has reached. */
export function useRoundReached(kind: GameKind): number | null {
  return useStored(saved, (summaries) => summaries[kind]?.round ?? null);
}

/** The try at a day's deal that is under way, if one is. */
export function useAttemptInPlay(): Summary['daily'] {
  return useStored(saved, ({ today }) => (today?.round ? today.daily : null));
}

export function useHasPlayedHere(): boolean {
  return useStored(saved, ({ computer, together, today }) =>
    Boolean(computer ?? together ?? today),
  );
}

let askedFor: GameKind | null = null;

/** Goes to play. Unlike a reload or Back, this does not stop at the last game's result. */
export function play(kind: GameKind): void {
  askedFor = kind;
  navigate(PATHS.play(kind));
}

/** True once for each call of `play`. */
export function wasAskedFor(kind: GameKind): boolean {
  const was = askedFor === kind;
  askedFor = null;
  return was;
}
