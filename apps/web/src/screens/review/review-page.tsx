import { t } from '@kings-corner/messages';
import { PATHS, type Route } from '@kings-corner/protocol';
import { itemAt } from '@kings-corner/rules';
import { MAX_RECORD_BYTES, type Replay, replayFile } from '@kings-corner/rules/records';
import { type ReactNode, useState } from 'react';
import { useBackCloses } from '../../base/browser/back.ts';
import { useTitle } from '../../base/browser/hooks.ts';
import { baseUrl } from '../../base/browser/page.ts';
import { IconButton } from '../../base/ui/button.tsx';
import { Logo } from '../../base/ui/links.tsx';
import { HomeLink, MessagePage } from '../../parts/frame/message-page.tsx';
import { Damage, type Failure } from '../../parts/replay/damage.tsx';
import { StoredGame } from '../../parts/replay/stored-game.tsx';
import { Viewer } from '../../parts/replay/viewer.tsx';

function ViewerPage({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  useTitle(t('review.title'));
  return (
    <div className="page">
      <header className="page-header">
        <Logo />
        {action}
      </header>
      <main>
        <h1 className="spoken">{t('review.title')}</h1>
        {children}
      </main>
    </div>
  );
}

async function readFile(file: File): Promise<Replay | Failure> {
  const bytes = await file
    .slice(0, MAX_RECORD_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  return bytes && replayFile(new Uint8Array(bytes));
}

function OpenedFile({ replay, onClose }: { replay: Replay; onClose: () => void }): ReactNode {
  useBackCloses(onClose);
  return (
    <ViewerPage action={<IconButton icon="close" label={t('review.another')} onClick={onClose} />}>
      <Viewer replay={replay} opening={itemAt(replay.rounds, 0)} ownSeat={null} />
    </ViewerPage>
  );
}

/** The file is read here, and goes to no server. */
function RecordPage(): ReactNode {
  const [opened, setOpened] = useState<Replay | Failure>();
  if (opened?.ok) return <OpenedFile replay={opened} onClose={() => setOpened(undefined)} />;

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) setOpened(await readFile(file));
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }

  return (
    <MessagePage title={t('review.open')}>
      <p>{t('review.about')}</p>
      {opened !== undefined && <Damage text={t('review.fileFault')} failure={opened} />}
      <label className="file-choice" data-look="main">
        {t('review.choose')}
        <input
          type="file"
          accept=".json,application/json,text/plain"
          onChange={({ target }) => open(target)}
        />
      </label>
      <HomeLink />
    </MessagePage>
  );
}

export function ReviewPage({ route }: { route: Route }): ReactNode {
  if (route.page !== 'round') return <RecordPage />;
  const { source, round } = route;
  // An old link holds the table's code, which must not be passed on from the address bar.
  const hideCode = (id: string): void =>
    history.replaceState(history.state, '', new URL(PATHS.round(id, round), baseUrl()));
  return (
    <ViewerPage>
      <StoredGame source={source} round={round} seat={null} onFound={hideCode} />
    </ViewerPage>
  );
}
