import { t } from '@kings-corner/messages';
import { type GameSource, PATHS } from '@kings-corner/protocol';
import { replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { fetchAsDevice, fetchReviewId, gameUrl } from '../../base/session/records.ts';
import type { ReviewRequest } from '../frame/overlay.ts';
import { useSharedBase } from '../invite/invite-link.ts';
import { Damage } from './damage.tsx';
import { Viewer } from './viewer.tsx';

const RETRY_MS = 3000;

type Fetched =
  | { readonly id: string; readonly replay: ReturnType<typeof replayRecord> }
  | 'loading'
  | 'retrying'
  | 'missing'
  | 'locked';

async function fetchReplay(source: GameSource, signal: AbortSignal): Promise<Fetched> {
  try {
    const [response, id] = await Promise.all([
      fetchAsDevice(gameUrl(source), signal),
      fetchReviewId(source),
    ]);
    if (response.status === 404) return 'missing';
    // A page in place of the answer is a proxy's.
    if (!response.headers.get('Content-Type')?.includes('json')) return 'retrying';
    if (response.status === 403) return 'locked';
    return response.ok && id ? { id, replay: replayRecord(await response.text()) } : 'retrying';
  } catch {
    return 'retrying';
  }
}

/** Asks until the server has answered. */
function useReplay(source: GameSource): Fetched {
  const fetchIt = useEffectEvent((signal: AbortSignal) => fetchReplay(source, signal));
  const [fetched, setFetched] = useState<Fetched>('loading');
  useEffect(() => {
    const wanted = new AbortController();
    async function ask(): Promise<void> {
      const answer = await fetchIt(wanted.signal);
      if (wanted.signal.aborted) return;
      setFetched(answer);
      if (answer === 'retrying') setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => wanted.abort();
  }, [gameUrl(source)]);
  return fetched;
}

function Status({ of }: { of: Extract<Fetched, string> }): ReactNode {
  return (
    <p className="narrow centered" role="status">
      {t(`review.${of}`)}
    </p>
  );
}

interface StoredGameProps extends Omit<ReviewRequest, 'game'> {
  source: GameSource;
  /** Hears the id of the game's review, once that is known. */
  onFound?: (id: string) => void;
}

/** A game that the server has kept. */
export function StoredGame({ source, round, seat, onFound }: StoredGameProps): ReactNode {
  const fetched = useReplay(source);
  const base = useSharedBase();
  useEffect(() => {
    if (typeof fetched !== 'string') onFound?.(fetched.id);
  }, [fetched, onFound]);
  if (typeof fetched === 'string') return <Status of={fetched} />;
  const { id, replay } = fetched;
  if (!replay.ok) {
    return (
      <div className="narrow">
        <Damage text={t('review.gameFault')} failure={replay} />
      </div>
    );
  }
  const opening = replay.rounds.find(({ number }) => number === round);
  if (!opening) return <Status of="missing" />;
  return (
    <Viewer
      replay={replay}
      opening={opening}
      ownSeat={seat}
      linkTo={(number) => base + PATHS.round(id, number)}
    />
  );
}
