import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/ui/button.tsx';
import { Said } from '../talk/said.tsx';
import { useRecentTalk } from '../talk/talk.ts';
import { showOverlay, useOverlay } from './overlay.ts';
import './room-header.css';

interface RoomHeaderProps {
  room: RoomPart;
  /** Whether the chat is already in view. */
  showsTalk: boolean;
  children: ReactNode;
}

/** A new message takes the header's place for a moment, and so never covers a card. */
export function RoomHeader({ room, showsTalk, children }: RoomHeaderProps): ReactNode {
  const isReading = useOverlay(({ name }) => name === 'talk') || showsTalk;
  const { recent, hasUnread } = useRecentTalk(room, isReading);
  const latest = recent.at(-1);

  return (
    <header className="page-header">
      <div className="header-lead">
        {children}
        <div className={showsTalk ? 'spoken' : undefined} aria-live="polite">
          {latest && (
            <p key={latest.number} className="ticker">
              <span>
                <Said room={room} message={latest} />
              </span>
            </p>
          )}
        </div>
      </div>
      {!showsTalk && room.you && (
        <IconButton
          icon="chat"
          label={hasUnread ? t('chat.unread') : t('menu.title.talk')}
          onClick={() => showOverlay('talk')}
        >
          {hasUnread && <span className="unread" />}
        </IconButton>
      )}
      <IconButton icon="menu" label={t('menu.title.menu')} onClick={() => showOverlay('menu')} />
    </header>
  );
}
