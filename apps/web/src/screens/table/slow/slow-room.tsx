import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useIsHidden } from '../../../base/browser/hooks.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { Button, ToolButton } from '../../../base/ui/button.tsx';
import { Waiting } from '../../../base/ui/waiting.tsx';
import { ReviewButton } from '../../../parts/menu/tools.tsx';
import { useNewsNotice } from '../../../parts/people/notices/use-news.tsx';
import { closeNotificationOf } from '../../../parts/slow/notifications.ts';
import { TableScreen } from '../table-screen.tsx';
import { captionOf } from './missed.ts';
import { useSlowNotice } from './notices.tsx';
import { usePlayback, useUnseen } from './use-catch-up.ts';

interface SlowRoomProps {
  room: RoomPart;
  scene: Scene | null;
  /** Changes each time that the member comes back. */
  visit: number;
  /** What to show when there is neither a game nor anything to catch up on. */
  lobby: ReactNode;
}

/** The replay ends by itself, so Skip must not lie where a late tap would end the turn. */
function Skip({ onSkip }: { onSkip: () => void }): ReactNode {
  return (
    <>
      <ToolButton icon="next" label={t('slow.skip')} onClick={onSkip} />
      <Button look="main" disabled>
        {t('table.endTurn')}
      </Button>
    </>
  );
}

function AfterPastRound({ scene, onDone }: { scene: Scene; onDone: () => void }): ReactNode {
  return (
    <>
      <ReviewButton scene={scene} />
      <Button look="main" onClick={onDone}>
        {t('slow.continue')}
      </Button>
    </>
  );
}

/** Said with the result, since a win may be the stand-in's. */
function PastNews({ room }: { room: RoomPart }): ReactNode {
  return useNewsNotice(room);
}

/** A slow table, for a member: first what they missed, and then the table as it stands. */
export function SlowRoom({ room, scene, visit, lobby }: SlowRoomProps): ReactNode {
  const isHidden = useIsHidden();
  const { past, markSeen } = useUnseen(room);
  const target = past === 'fetching' ? null : (past ?? scene);
  const { earlier, skip } = usePlayback(room, target, visit, isHidden);
  const notice = useSlowNotice(room, scene);
  useEffect(() => {
    if (!isHidden) void closeNotificationOf(room.code);
  }, [isHidden, room.code]);

  const isResultInView = Boolean(!past && !earlier && !isHidden && scene?.game.result);
  const noteSeen = useEffectEvent(markSeen);
  useEffect(() => {
    if (isResultInView) noteSeen();
  }, [isResultInView]);

  if (past === 'fetching') return <Waiting text={t('ui.loading')} />;
  if (!target) return lobby;
  if (!past && !earlier) return <TableScreen scene={target} notice={notice} />;
  const actions = earlier ? (
    <Skip onSkip={skip} />
  ) : (
    <AfterPastRound scene={target} onDone={markSeen} />
  );
  return (
    <TableScreen
      scene={earlier ?? target}
      notice={!earlier && <PastNews room={room} />}
      replay={{ line: [t('slow.meanwhile'), captionOf(earlier ?? target)], actions }}
    />
  );
}
