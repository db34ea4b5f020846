import { t } from '@kings-corner/messages';
import { PATHS, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useIsOwnSeat } from '../../base/session/seats.ts';
import { Button } from '../../base/ui/button.tsx';
import { showOverlay } from '../frame/overlay.ts';
import { OfferCode } from '../person/offer-code.tsx';
import { SeatLink } from './seat-link.tsx';

/** A device code gives access to the whole person, so a guest on their device gets a seat link. */
export function Device({ room }: { room: RoomPart }): ReactNode {
  const isOwn = useIsOwnSeat();
  if (isOwn === null) return <p className="muted">{t('person.loading')}</p>;
  if (!isOwn) return <SeatLink room={room} />;
  return (
    <>
      <OfferCode path={PATHS.room(room.code)} />
      <Button look="link" onClick={() => showOverlay('seatLink')}>
        {t('menu.device.seatOnly')}
      </Button>
    </>
  );
}
