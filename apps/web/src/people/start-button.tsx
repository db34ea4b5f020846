import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask } from '../connection/intents.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { absentNames } from '../words/people.ts';

interface StartButtonProps {
  room: RoomPart;
  disabled?: boolean;
  children: string;
}

/** A game starts with those who are here, so the host is asked first if anyone is not. */
export function StartButton({ room, disabled, children }: StartButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const away = absentNames(room);
  const start = (): unknown => ask('start', {});
  return (
    <>
      <Button
        look="main"
        disabled={disabled}
        onClick={() => (away.length > 0 ? setAsking(true) : start())}
      >
        {children}
      </Button>
      {isAsking && away.length > 0 && (
        <Confirm
          title={t('people.startWithout.title', { names: away })}
          text={t('people.startWithout.text')}
          no={t('people.startWithout.no')}
          yes={t('people.startWithout.yes')}
          onYes={start}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
