import { t } from '@kings-corner/messages';
import { isOffered, type Member, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Switch } from '../../base/ui/fields.tsx';
import { useMessages } from '../talk/talk.ts';
import { seatFate } from './line-up.ts';

interface RemoveProps {
  room: RoomPart;
  person: Member;
  onClose: () => void;
}

/** Removing and locking are one intent, so that nobody can be back before the lock. */
export function Remove({ room, person: { id: member, name }, onClose }: RemoveProps): ReactNode {
  const { ask } = useRoom();
  const [clearChat, setClearChat] = useState(false);
  const hasSpoken = useMessages().some((message) => message.member === member);
  const { locked } = room.settings;
  const fate = seatFate(room, member);
  const remove = (lock: boolean): unknown => ask('remove', { member, lock, clearChat });
  const footer = (
    <>
      <Button onClick={() => remove(false)}>{t('people.remove.yes')}</Button>
      {!locked && isOffered(room, 'remove', { member, lock: true }) && (
        <Button onClick={() => remove(true)}>{t('people.remove.andLock')}</Button>
      )}
      <Button look="main" onClick={onClose}>
        {t('ui.cancel')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('people.remove.title', { name })} footer={footer} onClose={onClose}>
      {fate !== 'none' && <p>{t(`people.remove.${fate}`)}</p>}
      <p>{t('people.remove.text', { locked })}</p>
      {hasSpoken && isOffered(room, 'remove', { member, clearChat: true }) && (
        <Switch label={t('people.remove.clearChat')} value={clearChat} onChange={setClearChat} />
      )}
    </Dialog>
  );
}
