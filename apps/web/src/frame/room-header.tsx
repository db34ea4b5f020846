import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { Said } from '../talk/chat.tsx';
import { useMessages } from '../talk/talk.ts';
import { IconButton } from '../ui/button.tsx';
import { alertPlayer, playExtra } from './alerts.ts';
import { showOverlay, useOverlay } from './overlay.ts';
import './room-header.css';

const SHOWN_MS = 5000;

interface RoomHeaderProps {
  room: RoomPart;
  /** Whether the chat is already in view. */
  showsTalk: boolean;
  children: ReactNode;
}

/** A new message takes the header's place for a moment, and so never covers a card. */
export function RoomHeader({ room, showsTalk, children }: RoomHeaderProps): ReactNode {
  const latest = useMessages().at(-1);
  const number = latest?.number ?? 0;
  const isReading = useOverlay(({ name }) => name === 'talk') || showsTalk;
  const [heardBefore] = useState(number);
  const [read, setRead] = useState(number);
  const isNew = !useElapsed(number, SHOWN_MS) && number > heardBefore;
  const isOwn = latest?.member === room.you;
  const isNudged = latest !== undefined && 'nudged' in latest && latest.nudged === room.you;
  if ((isReading || isOwn) && read !== number) setRead(number);

  useEffect(() => {
    if (number <= heardBefore || isOwn) return;
    if (isNudged) alertPlayer();
    else playExtra('chat');
  }, [number, heardBefore, isOwn, isNudged]);

  return (
    <header className="page-header">
      <div className="header-lead">
        {children}
        <div className={showsTalk ? 'spoken' : undefined} aria-live="polite">
          {isNew && latest && (
            <p key={number} className="ticker">
              <span>
                <Said room={room} message={latest} />
              </span>
            </p>
          )}
        </div>
      </div>
      <HowToPlayButton room={room} />
      {!showsTalk && room.you && (
        <IconButton
          icon="chat"
          label={number > read ? t('chat.unread') : t('menu.title.talk')}
          onClick={() => showOverlay('talk')}
        >
          {number > read && <span className="unread" />}
        </IconButton>
      )}
      <IconButton icon="menu" label={t('menu.title.menu')} onClick={() => showOverlay('menu')} />
    </header>
  );
}
