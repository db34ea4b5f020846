import { paragraph, t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button, IconButton } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { announcementText } from '../../../base/words/announcements.ts';
import { showOverlay } from '../../frame/overlay.ts';
import { setBookmark, useBookmark } from './bookmarks.ts';
import { bookmarkAt, type Missed, missedSince, untoldAnnouncements } from './news.ts';

const READ_MS = 12_000;

function missedText({ rounds, standIn, timer }: Missed): string {
  return paragraph(
    rounds > 0 && t('notices.missed.rounds', { rounds }),
    standIn > 0 && t('notices.missed.standIn', { turns: standIn }),
    timer > 0 && t('notices.missed.timer', { turns: timer }),
  );
}

interface NewsProps {
  text: string;
  /** How many more announcements there are than the one told. */
  more: number;
  /** A shared screen has nobody to touch it. */
  isUnattended: boolean;
  onRead: () => void;
}

/** Closes a while after the next touch or key, so that someone who is away does not miss it. */
function News({ text, more, isUnattended, onRead }: NewsProps): ReactNode {
  const read = useEffectEvent(onRead);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const startReading = (): void => {
      listening.abort();
      timer = setTimeout(read, READ_MS);
    };
    for (const event of ['pointerdown', 'keydown'])
      addEventListener(event, startReading, { signal: listening.signal });
    if (isUnattended) startReading();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [isUnattended]);

  return (
    <Notice text={text}>
      {more > 0 && (
        <Button look="link" onClick={() => showOverlay('people')}>
          {t('notices.more', { count: more })}
        </Button>
      )}
      <IconButton icon="close" label={t('notices.hide')} onClick={onRead} />
    </Notice>
  );
}

/** The notice of what the viewer has not been told yet, if there is anything. */
export function useNewsNotice(room: RoomPart): ReactNode {
  const kept = useBookmark(room);
  const latest = bookmarkAt(room);
  // A first visit has no old announcements to catch up on, but a new device has its turns.
  const told = kept ?? { ...latest, turn: -1 };
  const [heardOnArrival] = useState(latest.announcement);
  // What was announced since then is new, whatever the device's clock says.
  const last = room.announcements.findLast(({ number }) => number > heardOnArrival);
  const announcements = untoldAnnouncements(room, told, last ? Date.parse(last.at) : Date.now());
  const announcement = announcements.at(-1);
  const missed = missedSince(room, told);

  const noteProgress = useEffectEvent((now: RoomPart) => {
    const { announcement } = told;
    setBookmark(now, missed ? told : { ...latest, announcement });
  });
  useEffect(() => noteProgress(room), [room]);

  if (!announcement && !missed) return null;
  const text = paragraph(
    missed !== null && missedText(missed),
    announcement !== undefined && announcementText(room, announcement),
  );
  return (
    <News
      key={text}
      text={text}
      more={announcements.length - 1}
      isUnattended={room.you === null}
      onRead={() => setBookmark(room, latest)}
    />
  );
}
