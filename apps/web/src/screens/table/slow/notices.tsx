// What a slow table says once a turn is over: whose turn it is now, and where to go next.

import { t } from '@kings-corner/messages';
import { PATHS, type Player, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { awaitsYou } from '../../../base/browser/badge.ts';
import { useCountInTitle } from '../../../base/browser/hooks.ts';
import { useRoomState } from '../../../base/session/room.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { companyAt, keepCompany } from '../../../base/session/tab-seats.ts';
import { useYourTables } from '../../../base/session/tables.ts';
import { Button } from '../../../base/ui/button.tsx';
import { CopyLink } from '../../../base/ui/copy-link.tsx';
import { Countdown } from '../../../base/ui/countdown.tsx';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { Link } from '../../../base/ui/links.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { useInviteLink } from '../../../parts/invite/invite-link.ts';
import { useNotifyOffer } from '../../../parts/slow/notify-controls.tsx';

interface TellThemProps {
  code: string;
  to: readonly Player[];
  text: string;
}

/** Nobody can know whether another's phone gets notifications, so this is always offered. */
function TellThem({ code, to, text }: TellThemProps): ReactNode {
  const link = useInviteLink(code).toSend;
  const [isCopying, setCopying] = useState(false);
  const names = to.map(({ name }) => name);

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
          <CopyLink label={t('slow.tell.label', { names })} link={`${text} ${link}`} />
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
  const { code } = room;
  const { game, view } = scene;
  const player = view.turn === null ? undefined : room.seats[view.turn];
  if (player?.id === room.you) {
    return game.asleep ? <Notice key="asleep" text={t('slow.asleep')} /> : null;
  }
  const absent = room.seats.filter(
    (one) => !one.present && !one.left && (game.winners || (one === player && !one.standIn)),
  );
  const next = tables.find((table) => awaitsYou(table) && table.code !== code);
  const onward = next && (
    <Link to={PATHS.room(next.code)} look={game.result ? 'plain' : 'main'}>
      {t('slow.nextGame')}
    </Link>
  );
  const [first] = absent;
  if (!first)
    return next ? (
      <Notice key="slow" text={t('slow.elsewhere')}>
        {onward}
      </Notice>
    ) : null;

  const { id, name } = first;
  const isOnDevice =
    !game.winners && tables.some((one) => one.code === code && one.you.includes(id));
  const turnText = game.asleep ? t('slow.asleep') : t('slow.theirTurn', { name });
  const message = game.winners ? t('push.over') : t('slow.tell.message', { name });
  const passOn = (): void => keepCompany(code, [...companyAt(code).members, room.you ?? id, id]);
  return (
    <>
      <Notice
        key="slow"
        text={
          <>
            {game.winners ? t('slow.over') : turnText}{' '}
            {turnEndsAt !== null && <Countdown endsAt={turnEndsAt} />}
          </>
        }
      >
        {isOnDevice && <Button onClick={passOn}>{t('local.curtain.pass', { name })}</Button>}
        <TellThem code={code} to={absent} text={message} />
        {onward}
      </Notice>
      {!next && !game.winners && !isOnDevice && offer}
    </>
  );
}
