import { paragraph, t } from '@kings-corner/messages';
import { type Missed, missedBy, NOTHING_MISSED, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useIsHidden } from '../../../base/browser/hooks.ts';
import { useRoom } from '../../../base/session/room.ts';
import { Button, IconButton } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { announcementText } from '../../../base/words/announcements.ts';
import { showOverlay } from '../../frame/overlay.ts';
import { setBookmark, useBookmark } from './bookmarks.ts';
import { type Bookmark, bookmarkAt, missedSince, untoldAnnouncements } from './news.ts';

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
  room: RoomPart;
  onSeen: () => void;
  onRead: () => void;
}

/**
 * A touch or a key shows that someone is there to see it, and it closes a while after. A slow table
 * is in view only while someone looks, and a shared screen has nobody to touch it.
 */
function News({ text, more, room, onSeen, onRead }: NewsProps): ReactNode {
  const see = useEffectEvent(onSeen);
  const read = useEffectEvent(onRead);
  const isUnattended = room.you === null;
  const isLookedAt = !useIsHidden() && room.settings.slow;
  useEffect(() => {
    if (isLookedAt) see();
  }, [isLookedAt]);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const startReading = (): void => {
      listening.abort();
      see();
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

/** What this page has told a member. It stays on show, `from` where it began, until it is read. */
interface Telling {
  readonly member: string | null;
  readonly from: Bookmark | null;
  readonly upTo: Missed;
}

interface Situation {
  readonly isOnTurn?: boolean;
  /** The device is being passed, so the member may not be the one who is looking. */
  readonly isCurtained?: boolean;
}

/** The notice of what the viewer has not been told yet, if there is anything. */
export function useNewsNotice(room: RoomPart, situation: Situation = {}): ReactNode {
  const { send } = useRoom();
  const { you } = room;
  const kept = useBookmark(room);
  const latest = bookmarkAt(room);
  const [telling, setTelling] = useState<Telling>();
  const { from = null, upTo = NOTHING_MISSED } = telling?.member === you ? telling : {};
  const told = missedBy((kind) => Math.max(room.told[kind], upTo[kind]));
  // A first visit has no old announcements to catch up on.
  const start = from ?? { ...told, announcement: kept ?? latest.announcement };
  const keepPlace = useEffectEvent(() => setBookmark(room, latest.announcement));
  useEffect(() => {
    if (kept === undefined) keepPlace();
  }, [kept]);

  // At a slow table, the end of one's turn or visit makes way for what comes next.
  const isLookedAt = !useIsHidden() && room.settings.slow;
  const isPlaying = isLookedAt && situation.isOnTurn;
  const close = useCallback(() => setTelling((was) => was && { ...was, from: null }), []);
  useEffect(() => (isLookedAt ? close : undefined), [isLookedAt, close]);
  useEffect(() => (isPlaying ? close : undefined), [isPlaying, close]);

  const [heardOnArrival] = useState(latest.announcement);
  // What was announced since then is new, whatever the device's clock says.
  const last = room.announcements.findLast(({ number }) => number > heardOnArrival);
  const announcements = untoldAnnouncements(room, start, last ? Date.parse(last.at) : Date.now());
  const announcement = announcements.at(-1);
  const shown = situation.isCurtained ? { ...told, abandon: latest.abandon } : room.missed;
  const text = paragraph(
    !situation.isCurtained && missedText(missedSince(room.missed, start)),
    announcement !== undefined && announcementText(room, announcement),
  );

  function note(stayFrom: Bookmark | null): void {
    setTelling({ member: you, from: stayFrom, upTo: shown });
    setBookmark(room, latest.announcement);
    const isNew = Object.values(missedSince(shown, room.told)).some(Boolean);
    if (isNew) void send('seen', { told: shown });
  }

  if (!text) return null;
  return (
    <News
      key={text}
      text={text}
      more={announcements.length - 1}
      room={room}
      onSeen={() => note(start)}
      onRead={() => note(null)}
    />
  );
}
