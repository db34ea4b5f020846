import { t } from '@kings-corner/messages';
import { type GameSource, PATHS } from '@kings-corner/protocol';
import { replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useMemo } from 'react';
import useSWR from 'swr';
import { ON_MOUNT, retryEvery } from '../../base/session/fetched.ts';
import { fetchAsDevice, fetchReviewId, gameUrl } from '../../base/session/records.ts';
import type { ReviewRequest } from '../frame/overlay.ts';
import { useSharedBase } from '../invite/invite-link.ts';
import { Damage } from './damage.tsx';
import { Viewer } from './viewer.tsx';

const RETRY_MS = 3000;

type Fetched = { readonly id: string; readonly text: string } | 'missing' | 'locked';

/** Rejects unless the server itself has answered. */
async function fetchRecord(source: GameSource): Promise<Fetched> {
  const [response, id] = await Promise.all([fetchAsDevice(gameUrl(source)), fetchReviewId(source)]);
  if (response.status === 404) return 'missing';
  // A proxy may send a page of its own.
  const isOurs = response.headers.get('Content-Type')?.includes('json');
  if (isOurs && response.status === 403) return 'locked';
  if (isOurs && response.ok && id) return { id, text: await response.text() };
  throw new Error('offline');
}

function Status({ of }: { of: Extract<Fetched, string> | 'loading' | 'retrying' }): ReactNode {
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
  // A record grows with its game, so one that was fetched for an earlier round would not do.
  const { data, error } = useSWR({ source, round }, () => fetchRecord(source), {
    ...ON_MOUNT,
    ...retryEvery(RETRY_MS),
  });
  const { id, text } = typeof data === 'object' ? data : { id: null, text: null };
  const replay = useMemo(() => (text === null ? null : replayRecord(text)), [text]);
  const base = useSharedBase();
  useEffect(() => {
    if (id) onFound?.(id);
  }, [id, onFound]);
  if (typeof data === 'string') return <Status of={data} />;
  if (!id || !replay) return <Status of={error ? 'retrying' : 'loading'} />;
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
