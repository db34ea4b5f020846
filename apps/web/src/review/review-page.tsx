import { MAX_RECORD_BYTES, type Replay, replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useState } from 'react';
import { useTitle } from '../browser/hooks.ts';
import type { Route } from '../browser/route.ts';
import { HomeLink, MessagePage } from '../frame/message-page.tsx';
import { Logo } from '../ui/links.tsx';
import { StoredGame } from './stored-game.tsx';
import { Viewer } from './viewer.tsx';

function ViewerPage({ children }: { children: ReactNode }): ReactNode {
  useTitle('Review');
  return (
    <div className="page viewer-page">
      <header className="page-header">
        <Logo />
      </header>
      <main>
        <h1 className="spoken">Review</h1>
        {children}
      </main>
    </div>
  );
}

async function readFile(file: File): Promise<Replay | string> {
  if (file.size > MAX_RECORD_BYTES)
    return `it is larger than a record can be (${MAX_RECORD_BYTES / 2 ** 20} MiB)`;
  const replay = replayRecord(await file.text());
  if (replay.ok) return replay;
  return 'move' in replay
    ? `in round ${replay.round}, at move ${replay.move}, ${replay.reason}`
    : replay.reason;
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
    file && readFile(file).then(setOpened, () => setOpened('it could not be read'));
  return (
    <MessagePage title="Open a saved game">
      <p>Step through a game or a round that you downloaded, with all hands open.</p>
      <label className="file-choice" data-look="main">
        Choose a file
        <input
          type="file"
          accept=".json,application/json,text/plain"
          onChange={({ target }) => open(target.files?.[0])}
        />
      </label>
      {opened && (
        <p className="error" role="alert">
          That file cannot be shown: {opened}.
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
