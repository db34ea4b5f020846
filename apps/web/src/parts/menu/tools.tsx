import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { ToolButton } from '../../base/ui/button.tsx';
import { showOverlay, showReview } from '../frame/overlay.ts';
import { NextStep } from '../people/next-step.tsx';

export function showScores(): void {
  showOverlay('scores');
}

interface ToolsProps {
  room: RoomPart;
  /** `shown` is a chat that is already in view. */
  chat: 'shown' | 'read' | 'unread';
}

export const Tools = memo(function Tools({ room, chat }: ToolsProps): ReactNode {
  return (
    <>
      <ToolButton icon="menu" label={t('menu.title.menu')} onClick={() => showOverlay('menu')} />
      {chat !== 'shown' && room.you && (
        <ToolButton
          icon="chat"
          label={t('chat.label')}
          aria-label={chat === 'unread' ? t('chat.unread') : t('menu.title.talk')}
          onClick={() => showOverlay('talk')}
        >
          {chat === 'unread' && <span className="unread" />}
        </ToolButton>
      )}
    </>
  );
});

export function ReviewButton({ scene: { game, cast } }: { scene: Scene }): ReactNode {
  return (
    <ToolButton
      icon="play"
      label={t('results.reviewShort')}
      aria-label={t('results.review')}
      onClick={() => showReview({ game: game.number, round: game.round, seat: cast.seat })}
    />
  );
}

/** The ways to look back at a round that has ended. */
export function LookBack({ scene }: { scene: Scene }): ReactNode {
  return (
    <>
      <ToolButton icon="scores" label={t('results.scores')} onClick={showScores} />
      <ReviewButton scene={scene} />
    </>
  );
}

export function AfterRound({ scene }: { scene: Scene }): ReactNode {
  return (
    <>
      {scene.room.you && <LookBack scene={scene} />}
      <NextStep scene={scene} />
    </>
  );
}
