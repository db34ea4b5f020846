import { t } from '@kings-corner/messages';
import { type Replay, replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useState } from 'react';
import { gameUrl } from '../connection/records.ts';
import type { ReviewRequest } from '../frame/overlay.ts';
import { useInviteLink } from '../invite/invite-link.ts';
import { Viewer } from './viewer.tsx';

async function fetchReplay(code: string, game: number, round: number): Promise<Replay | string> {
  const response = await fetch(gameUrl(code, game));
  if (!response.ok) return response.status === 404 ? t('review.missing') : t('troubles.offline');
  const replay = replayRecord(await response.text());
  if (!replay.ok)
    return t('review.gameFault', { fault: t(`records.${replay.fault.code}`, replay.fault) });
  return replay.rounds[round - 1] ? replay : t('review.missing');
}

/** A game that the server has kept. */
export function StoredGame({
  code,
  game,
  round,
  seat,
}: ReviewRequest & { code: string }): ReactNode {
  const [loaded, setLoaded] = useState<Replay | string>(t('review.loading'));
  const { link } = useInviteLink(code);
  useEffect(() => {
    fetchReplay(code, game, round).then(setLoaded, () => setLoaded(t('troubles.offline')));
  }, [code, game, round]);

  if (typeof loaded === 'string') {
    return (
      <p className="narrow centered" role="status">
        {loaded}
      </p>
    );
  }
  return (
    <Viewer
      replay={loaded}
      firstRound={round}
      ownSeat={seat}
      linkTo={(number) => `${link}/games/${game}/rounds/${number}`}
    />
  );
}
