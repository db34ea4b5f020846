import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useElapsed, useLanguageTag } from '../../base/browser/hooks.ts';
import { Button } from '../../base/ui/button.tsx';
import { Waiting } from '../../base/ui/waiting.tsx';
import { chosenLanguage } from '../../base/words/language.ts';
import { personName, roomName } from '../../base/words/people.ts';
import { DoorPage } from './door-page.tsx';

const LANGUAGE_WAIT_MS = 2000;

/** The first use of an invite by name. It waits a moment for the language that was chosen. */
export function Invited({ room, onEnter }: { room: RoomPart; onEnter: () => void }): ReactNode {
  const shown = useLanguageTag();
  const isReadable = (room.prefers?.language ?? shown) === shown || chosenLanguage() !== '';
  const isLate = useElapsed(true, LANGUAGE_WAIT_MS);
  if (!isReadable && !isLate) return <Waiting text={t('door.finding')} />;
  const enter = (
    <Button look="main" className="way-in" onClick={onEnter}>
      {t('door.playAs', { name: personName(room, room.you) })}
    </Button>
  );
  return (
    <DoorPage title={roomName(room)} room={room} actions={enter}>
      <p className="invitation">{t('door.invited')}</p>
    </DoorPage>
  );
}
