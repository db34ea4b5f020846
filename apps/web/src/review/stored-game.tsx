import { type Replay, replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useState } from 'react';
import { gameUrl } from '../connection/records.ts';
import type { ReviewRequest } from '../frame/sheet.ts';
import { useInviteLink } from '../invite/invite-link.ts';
import { TROUBLES } from '../words/troubles.ts';
import { Viewer } from './viewer.tsx';

const MISSING =
  'There is no such round. It may not be finished yet, or its table may have been cleared away.';

async function fetchReplay(code: string, game: number, round: number): Promise<Replay | string> {
  const response = await fetch(gameUrl(code, game));
  if (!response.ok) return response.status === 404 ? MISSING : TROUBLES.offline;
  const replay = replayRecord(await response.text());
  if (!replay.ok) return `This game cannot be shown: ${replay.reason}.`;
  return replay.rounds[round - 1] ? replay : MISSING;
}

/** A game that the server has kept. */
export function StoredGame({
  code,
  game,
  round,
  seat,
}: ReviewRequest & { code: string }): ReactNode {
  const [loaded, setLoaded] = useState<Replay | string>('One moment…');
  const { link } = useInviteLink(code);
  useEffect(() => {
    fetchReplay(code, game, round).then(setLoaded, () => setLoaded(TROUBLES.offline));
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
