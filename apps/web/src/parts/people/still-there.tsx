import { t } from '@kings-corner/messages';
import { memberWith, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { rich } from '../../base/words/rich.ts';
import { alertPlayer } from '../frame/alerts.ts';
import { TimeLeft } from './notices/time-left.tsx';

function Question({ within }: { within: number | null }): ReactNode {
  const { ask } = useRoom();
  // It closes without waiting for the room. Should the answer be lost, so is the connection,
  // and coming back is an answer too.
  const [isAnswered, setAnswered] = useState(false);
  useEffect(() => alertPlayer(), []);
  if (isAnswered) return null;

  function answer(): void {
    setAnswered(true);
    void ask('here', {});
  }

  const footer = (
    <Button look="main" onClick={answer}>
      {t('notices.stillThere.here')}
    </Button>
  );
  return (
    <Dialog title={t('notices.stillThere.title')} footer={footer} onClose={answer}>
      <p>
        {within === null
          ? t('notices.stillThere.tooLate')
          : rich('notices.stillThere.text', { time: <TimeLeft ms={within} /> })}
      </p>
    </Dialog>
  );
}

/** The "Still there?" dialog. Closing it in any way counts as yes. */
export function StillThere({ room }: { room: RoomPart }): ReactNode {
  const own = memberWith(room, room.you);
  return own && (own.idle || own.answerWithin !== null) && <Question within={own.answerWithin} />;
}
