import { t } from '@kings-corner/messages';
import { MAX_RECORD_BYTES, type Replay, replayFile } from '@kings-corner/rules/records';
import { type ReactNode, useState } from 'react';
import { useTitle } from '../browser/hooks.ts';
import type { Route } from '../browser/route.ts';
import { HomeLink, MessagePage } from '../frame/message-page.tsx';
import { Logo } from '../ui/links.tsx';
import { StoredGame } from './stored-game.tsx';
import { Viewer } from './viewer.tsx';

function ViewerPage({ children }: { children: ReactNode }): ReactNode {
  useTitle(t('review.title'));
  return (
    <div className="page viewer-page">
      <header className="page-header">
        <Logo />
      </header>
      <main>
        <h1 className="spoken">{t('review.title')}</h1>
        {children}
      </main>
    </div>
  );
}

async function readFile(file: File): Promise<Replay | string> {
  const bytes = await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer();
  const replay = replayFile(new Uint8Array(bytes));
  if (replay.ok) return replay;
  const fault = t(`records.${replay.fault.code}`, replay.fault);
  return 'move' in replay ? t('review.atMove', { ...replay, fault }) : fault;
}

/** The file is read here, and goes to no server. */
function RecordPage(): ReactNode {
  const [opened, setOpened] = useState<Replay | string | null>(null);
  if (opened !== null && typeof opened !== 'string') {
    return (
      <ViewerPage>
        <Viewer replay={opened} firstRound={1} ownSeat={null} />
      </ViewerPage>
    );
  }
  const open = (file?: File): unknown =>
    file && readFile(file).then(setOpened, () => setOpened(t('review.unreadable')));
  return (
    <MessagePage title={t('review.open')}>
      <p>{t('review.about')}</p>
      <label className="file-choice" data-look="main">
        {t('review.choose')}
        <input
          type="file"
          accept=".json,application/json,text/plain"
          onChange={({ target }) => open(target.files?.[0])}
        />
      </label>
      {opened && (
        <p className="error" role="alert">
          {t('review.fileFault', { fault: opened })}
        </p>
      )}
      <HomeLink />
    </MessagePage>
  );
}

export function ReviewPage({ route }: { route: Route }): ReactNode {
  if (route.page !== 'round') return <RecordPage />;
  return (
    <ViewerPage>
      <StoredGame code={route.code} game={route.game} round={route.round} seat={null} />
    </ViewerPage>
  );
}
