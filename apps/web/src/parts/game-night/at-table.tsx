import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { troubleText } from '../../base/words/troubles.ts';
import { showOverlay } from '../frame/overlay.ts';
import { Card } from './card.tsx';

/** The next game of the room that is open. */
export function GameNightAtTable({ room }: { room: RoomPart }): ReactNode {
  const { send } = useRoom();
  if (!room.gameNight || !room.you) return null;
  return (
    <Card
      code={room.code}
      night={room.gameNight}
      you={room.you}
      heading={<h2>{t('gameNight.title')}</h2>}
      onAnswer={async (answer) => {
        const trouble = await send('rsvp', answer);
        return trouble && troubleText(trouble);
      }}
    >
      {isOffered(room, 'schedule') && (
        <Button look="link" onClick={() => showOverlay('plan')}>
          {t('gameNight.change')}
        </Button>
      )}
    </Card>
  );
}
