import { t } from '@kings-corner/messages';
import { replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useState } from 'react';
import { gameUrl } from '../connection/records.ts';
import type { ReviewRequest } from '../frame/overlay.ts';
import { useInviteLink } from '../invite/invite-link.ts';
import { Damage } from './damage.tsx';
import { Viewer } from './viewer.tsx';

const RETRY_MS = 3000;

type Fetched = ReturnType<typeof replayRecord> | 'loading' | 'retrying' | 'missing';

async function fetchReplay(url: string, signal: AbortSignal): Promise<Fetched> {
  try {
    const response = await fetch(url, { signal });
    if (response.status === 404) return 'missing';
    // A page in place of the record is a proxy's.
    const isRecord = response.ok && response.headers.get('Content-Type')?.includes('json');
    return isRecord ? replayRecord(await response.text()) : 'retrying';
  } catch {
    return 'retrying';
  }
}

/** Asks until the server has answered. */
function useReplay(url: string): Fetched {
  const [fetched, setFetched] = useState<Fetched>('loading');
  useEffect(() => {
    const wanted = new AbortController();
    async function ask(): Promise<void> {
      const answer = await fetchReplay(url, wanted.signal);
      if (wanted.signal.aborted) return;
      setFetched(answer);
      if (answer === 'retrying') setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => wanted.abort();
  }, [url]);
  return fetched;
}

function Status({ of }: { of: Extract<Fetched, string> }): ReactNode {
  return (
    <p className="narrow centered" role="status">
      {t(`review.${of}`)}
    </p>
  );
}

/** A game that the server has kept. */
export function StoredGame({
  code,
  game,
  round,
  seat,
}: ReviewRequest & { code: string }): ReactNode {
  const replay = useReplay(gameUrl(code, game));
  const { link } = useInviteLink(code);
  if (typeof replay === 'string') return <Status of={replay} />;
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
      linkTo={(number) => `${link}/games/${game}/rounds/${number}`}
    />
  );
}
