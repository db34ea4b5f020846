import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useMemo } from 'react';
import { RoomContext, useRoom, useRoomState } from '../../../base/session/room.ts';
import { useScene } from '../../../base/session/scene.ts';
import { IconButton } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { dayText } from '../../../parts/daily/words.ts';
import { useSaveTrouble } from '../../../parts/local/engine/saved-games.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { useResultsSent } from '../../../parts/local/results.ts';
import { Curtain } from '../curtain.tsx';
import { RoundPanel } from '../side-panel.tsx';
import { TableScreen } from '../table-screen.tsx';
import { LocalAfterRound } from './after-round.tsx';
import { ChallengeNotice } from './challenge.tsx';
import { DailyNotice } from './daily-notice.tsx';
import { useLesson } from './lesson.tsx';
import { LocalSheets } from './sheets.tsx';
import { useViewpoint } from './use-viewpoint.ts';

function TroubleNotice(): ReactNode {
  const { trouble, lastRead } = useSaveTrouble();
  if (!trouble || trouble === lastRead) return null;
  const close = (): void => useSaveTrouble.setState({ lastRead: trouble });
  return (
    <Notice text={t(`local.trouble.${trouble}`)}>
      <IconButton icon="close" label={t('ui.close')} onClick={close} />
    </Notice>
  );
}

function onOneDevice(room: RoomPart, name: string): RoomPart {
  const ids = room.people.map(({ id }) => id);
  const people = room.people.map((one) => ({
    ...one,
    sharesWith: ids.filter((id) => id !== one.id),
  }));
  return { ...room, name, people };
}

function UnsentNotice(): ReactNode {
  const { unsent } = useResultsSent();
  return unsent > 0 && <Notice isAside text={t('home.record.unsent', { count: unsent })} />;
}

interface SeenProps {
  sitting: Sitting;
  lift: (() => void) | null;
}

function Seen({ sitting, lift }: SeenProps): ReactNode {
  const { kind, daily } = sitting;
  const known = useRoomState((state) => state.known?.room);
  // A game here has no name of its own.
  const name = daily?.utcOffset === null ? dayText(daily.date) : t(`local.title.${kind}`);
  const scene = useScene(useMemo(() => known && onOneDevice(known, name), [known, name]));
  const lesson = useLesson(kind === 'lesson' ? scene : null, useRoom().move);
  if (!scene) return null;
  const notices = (
    <>
      {lift && <Curtain scene={scene} lift={lift} />}
      {lesson?.notice ?? <TroubleNotice />}
      {daily && <DailyNotice date={daily.date} />}
      {!lesson && <ChallengeNotice sitting={sitting} scene={scene} />}
      {!daily && scene.game.winners && <UnsentNotice />}
    </>
  );
  return (
    <>
      <TableScreen
        scene={scene}
        notice={notices}
        lesson={lesson}
        afterRound={<LocalAfterRound sitting={sitting} scene={scene} />}
        Panel={RoundPanel}
      />
      <LocalSheets sitting={sitting} scene={scene} />
    </>
  );
}

export function LocalTable({ sitting }: { sitting: Sitting }): ReactNode {
  const { client, lift } = useViewpoint(sitting);
  // Remounted for each viewer, so that nothing shown or spoken to one is left for the next.
  return (
    <RoomContext key={sitting.clients.indexOf(client)} value={client}>
      <Seen sitting={sitting} lift={lift} />
    </RoomContext>
  );
}
