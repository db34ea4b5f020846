// What a slow table says once a turn is over: whose turn it is now, and where to go next.

import { t } from '@kings-corner/messages';
import { PATHS, type Player, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { awaitsYou } from '../../../base/browser/badge.ts';
import { useCountInTitle } from '../../../base/browser/hooks.ts';
import { useRoomState } from '../../../base/session/room.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { useYourTables } from '../../../base/session/tables.ts';
import { Button } from '../../../base/ui/button.tsx';
import { CopyLink } from '../../../base/ui/copy-link.tsx';
import { Countdown } from '../../../base/ui/countdown.tsx';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { Link } from '../../../base/ui/links.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { useInviteLink } from '../../../parts/invite/invite-link.ts';
import { useNotifyOffer } from '../../../parts/slow/notify-controls.tsx';

/** Nobody can know whether another's phone gets notifications, so this is always offered. */
function TellThem({ code, player: { name } }: { code: string; player: Player }): ReactNode {
  const link = useInviteLink(code).toSend;
  const [isCopying, setCopying] = useState(false);
  const text = t('slow.tell.message', { name });

  async function tell(): Promise<void> {
    if (!('share' in navigator)) return setCopying(true);
    try {
      await navigator.share({ text, url: link });
    } catch (error) {
      const isCanceled = error instanceof DOMException && error.name === 'AbortError';
      setCopying(!isCanceled);
    }
  }

  return (
    <>
      <Button onClick={tell}>{t('slow.tell.button')}</Button>
      {isCopying && (
        <Dialog title={t('slow.tell.button')} onClose={() => setCopying(false)}>
          <CopyLink label={t('slow.tell.label', { name })} link={`${text} ${link}`} />
        </Dialog>
      )}
    </>
  );
}

export function useSlowNotice(room: RoomPart, scene: Scene | null): ReactNode {
  const savedTurn = useRoomState(({ known }) => known?.play?.turn);
  const turnEndsAt = useRoomState((state) => state.turnEndsAt);
  const tables = useYourTables(savedTurn);
  const offer = useNotifyOffer();
  useCountInTitle(tables.filter(awaitsYou).length);
  if (!scene) return null;
  const { game, view } = scene;
  const player = view.turn === null ? undefined : room.seats[view.turn];
  const isYours = player?.id === room.you;
  const absent = player && !isYours && !player.present && !player.standIn ? player : undefined;
  const next = tables.find((table) => awaitsYou(table) && table.code !== room.code);
  if (isYours) return game.asleep ? <Notice key="asleep" text={t('slow.asleep')} /> : null;
  if (!absent && !next) return null;
  if (offer && !next) return offer;
  const text = absent ? t('slow.theirTurn', { name: absent.name }) : t('slow.elsewhere');
  return (
    <Notice
      key="slow"
      text={
        <>
          {game.asleep ? t('slow.asleep') : text}{' '}
          {absent && turnEndsAt !== null && <Countdown endsAt={turnEndsAt} />}
        </>
      }
    >
      {absent && <TellThem code={room.code} player={absent} />}
      {next && (
        <Link to={PATHS.room(next.code)} look="main">
          {t('slow.nextGame')}
        </Link>
      )}
    </Notice>
  );
}
